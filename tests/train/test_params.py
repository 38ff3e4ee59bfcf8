import pytest
from unswayed.train.recipes.feedback.params import MAX_ROUNDS, RflParams

from unswayed.core import settings as params
from unswayed.core.errors import InputError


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
        ("rfl.rounds", MAX_ROUNDS + 1),
        ("rfl.rounds", -1),
        ("rfl.start", "reflective"),
        ("rfl.start", "rfl/0"),
        ("rfl.refine.solved_share", 1),
        ("rfl.refine.mode", "append"),
        ("rfl.teacher.backend", "none"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(root, key, value):
    with pytest.raises(InputError, match=key):
        load(root, key, value)


def test_a_variants_adapter_can_be_the_start(root):
    assert load(root, "rfl.start", "reflective/0").start == "reflective/0"


def test_the_pipeline_has_a_stage_for_every_round_that_is_allowed(root):
    pipeline = params.read(root / "dvc.yaml")
    (ladder,) = [entry["ladder"] for entry in pipeline["vars"] if "ladder" in entry]

    assert ladder == {str(number): number - 1 for number in range(1, MAX_ROUNDS + 1)}
    for stage in ("rfl_validation", "rfl"):
        assert f" models/rfl/{MAX_ROUNDS} " in pipeline["stages"][stage]["cmd"]


def test_only_the_last_stage_of_the_rounds_reads_the_test_items(root):
    stages = params.read(root / "dvc.yaml")["stages"]
    names = ("rounds", "mcq", "feedback", "refine", "rfl_validation", "rfl")

    assert [name for name in names if "questions/test" in str(stages[name])] == ["rfl"]
