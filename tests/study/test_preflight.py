import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from unswayed.core.errors import InputError
from unswayed.core.settings import Positive
from unswayed.study import params
from unswayed.study.preflight import check_params


@pytest.fixture
def changed(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def change(key, value):
        tree = section = params.read(root / "params.yaml")
        tree["questions"]["data"] = str(root / tree["questions"]["data"])
        tree["probes"]["file"] = str(root / tree["probes"]["file"])
        tree["replay"]["prompts"] = str(root / tree["replay"]["prompts"])
        *parents, last = key.split(".")
        for parent in parents:
            section = section[parent]
        section[last] = value
        YAML().dump(tree, tmp_path / "params.yaml")
        return tmp_path / "params.yaml"

    return change


def test_a_whole_float_is_a_budget(changed):
    file = changed("budget", 2e6)
    check_params(params.read(file))

    assert repr(params.load("budget", Positive)) == "2000000"


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("budget", -5, "budget = -5: should be greater than 0"),
        ("budget", 10.5, "budget = 10.5: should be a valid integer"),
        ("budget", True, "budget = True: should be a number"),
        ("budgte", 8000, "budgte = 8000: there is no such parameter. Did you mean budget?"),
        ("budget_unit", "words", "budget_unit = 'words': should be 'total' or 'supervised'"),
        ("seeds", [1, 1], "seeds = [1, 1]: should list one seed or more, each once"),
        ("train.rnak", 8, "train.rnak = 8: there is no such parameter. Did you mean rank?"),
        ("variants.$(touch MARK)", {"data": "x"}, "a variant's name is a letter followed by"),
        ("variants.mine", {"data": "data/corpus/typo.jsonl"}, "no stage writes it"),
        ("rfl.start", "reflective/7", "rfl.start = 'reflective/7': no such adapter"),
        ("variants.mine", {"data": [{"path": "a", "share": 0.5}]}, "its shares sum to 0.5. Make that 1"),
        ("variants.mine", {"data": [{"path": "a"}, {"path": "b"}]}, "Only one may have none"),
        ("variants.mine", {"data": [{"path": "a"}, {"path": "./a", "share": 0.1}]}, "names one path twice"),
        ("variants.mine", {"data": [{"path": "a", "shar": 1}]}, "variants.mine.data.0.shar = 1: there is no such"),
        ("variants.mine", {"data": [{"path": "typo"}]}, "variants.mine.data.0.path = 'typo': no such file"),
        ("variants.mine", {"data": 3}, "should be a path, or a list of {path, share}"),
        ("variants.mine", {"data": "a", "start": "nobody"}, "mine.start is 'nobody', which is no variant"),
        ("variants.mine", {"data": "a", "start": "mine"}, "go in a circle"),
        ("variants.mine", {"data": "a", "start": "reflective", "train": {"rank": 4}}, "has its rank and alpha"),
        ("variants.mine", {"data": "a", "train": {"rnak": 4}}, "variants.mine.train.rnak = 4: there is no such"),
        ("variants.mine", {"data": "a", "recipe": "ppo"}, "should be 'sft', 'dpo' or 'feedback'"),
        ("variants.mine", {"data": "a", "own_words": 4}, "own_words is for `recipe: dpo`"),
        ("variants.mine", {"data": "data/replay.jsonl", "recipe": "dpo"}, "holds no pairs"),
        ("variants.base", {"data": "x"}, "variants.base = 'base': base, prompted, rfl are reserved"),
        ("variants.mine", {"data": "typo.json"}, "variants.mine.data = 'typo.json': no such file"),
    ],
)
def test_a_wrong_parameter_is_named_with_its_value(changed, key, value, message):
    with pytest.raises(InputError) as caught:
        check_params(params.read(changed(key, value)))

    assert message in str(caught.value)


def test_the_launcher_stops_before_any_heavy_import(changed, root):
    command = [sys.executable, "-X", "importtime", root / "src/run.py", "base"]
    result = subprocess.run(command, cwd=changed("rfl.rounds", -1).parent, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}

    assert result.returncode == 2
    assert "rfl.rounds = -1" in result.stderr
    assert "pydantic" in imported
    assert not imported & {"torch", "transformers", "polars", "openai"}
