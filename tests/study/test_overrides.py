import shutil

import pytest
from dvc.utils.hydra import apply_overrides
from dvc.utils.serialize import load_yaml

from unswayed.study import overrides, params

ADDRESS = "http://127.0.0.1:8000/v1?x"


@pytest.mark.parametrize(
    "key",
    [
        *(f"{model}.base_url" for model in ("templates.proposer", "render.writer", "rfl.teacher", "score.judge")),
        *("variants.reflective.data", "variants.mine.data", "questions.columns.question", "probes.columns.question"),
    ],
)
def test_dvc_reads_back_a_value_with_a_colon_or_a_question_mark(key, root, tmp_path):
    file = shutil.copy(root / params.FILE, tmp_path / params.FILE)
    overrides.write(overrides.overridden(params.read(file), ["+variants.mine={data: mine.csv}"]), file)

    apply_overrides(file, [f"++{key}='{ADDRESS}'"])

    assert params.pick(load_yaml(file), key, str) == ADDRESS
