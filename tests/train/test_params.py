import pytest

from unswayed.core.errors import InputError
from unswayed.study import params
from unswayed.train.settings import RflParams


def load(root, key, value):
    tree = params.read(root / "params.yaml")
    *path, last = key.split(".")
    section = tree
    for part in path:
        section = section[part]
    section[last] = value
    return params.pick(tree, "rfl", RflParams)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("rfl.rounds", -1),
        ("rfl.start", "reflective"),
        ("rfl.start", "rfl/0"),
        ("rfl.refine.solved_share", 1),
        ("rfl.refine.mode", "append"),
        ("rfl.seed", [1, 1]),
    ],
)
def test_a_wrong_setting_is_refused_by_name(root, key, value):
    with pytest.raises(InputError, match=key):
        load(root, key, value)


def test_a_variants_adapter_can_be_the_start(root):
    assert load(root, "rfl.start", "reflective/0").start == "reflective/0"


def test_only_the_last_stage_of_the_rounds_reads_the_test_items(root):
    stages = params.read(root / "dvc.yaml")["stages"]
    names = ("mcq", "feedback", "rfl_validation", "rfl")

    assert [name for name in names if "questions/test" in str(stages[name])] == ["rfl"]


def test_any_number_of_rounds_can_be_asked_for(root):
    assert load(root, "rfl.rounds", 9).rounds == 9
