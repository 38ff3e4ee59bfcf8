"""dvc.yaml must list every module that a stage imports, or editing one would leave a stale result standing."""

import ast
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[1]
PIPELINE = YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"]
STAGES = {name: stage.get("do", stage) for name, stage in PIPELINE.items()}


def imported_by(file, found):
    """Imports inside functions count too."""
    if file in found or not file.is_file():
        return found
    found.add(file)
    for node in ast.walk(ast.parse(file.read_bytes())):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file}: a relative import would go unseen"
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        for name in names:
            imported_by(ROOT / "src" / f"{name.replace('.', '/')}.py", found)
    return found


def module_of(stage):
    return ROOT / "src/unswayed/stages" / (re.match(r"python src/run\.py (\w+)", stage["cmd"])[1] + ".py")


def covers(deps, file):
    return any(file.is_relative_to(ROOT / dep) for dep in deps)


def omitted(stage):
    files = imported_by(module_of(stage), set())
    return sorted(file.relative_to(ROOT).as_posix() for file in files if not covers(stage["deps"], file))


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_all_that_it_imports(name):
    assert module_of(STAGES[name]).is_file()
    assert omitted(STAGES[name]) == []


def test_an_omitted_import_is_noticed():
    stage = STAGES["train"]
    deps = [dep for dep in stage["deps"] if dep != "src/unswayed/model/decoder.py"]

    assert omitted(stage | {"deps": deps}) == ["src/unswayed/model/decoder.py"]


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_tracks_the_params_that_it_loads(name):
    tracked = STAGES[name].get("params", [])
    if "${item.settings}" in tracked:
        tracked = [*tracked, *(item["settings"] for item in PIPELINE[name]["foreach"].values())]
    loaded = set(re.findall(r'params\.load\(\s*"([\w.]+)"', module_of(STAGES[name]).read_text())) - {"api"}
    sections = {key.split(".")[0] for key in tracked if isinstance(key, str)}
    whole_file = any(isinstance(key, dict) for key in tracked)

    assert whole_file or {key.split(".")[0] for key in loaded} <= sections


def test_only_score_and_report_depend_on_the_rubric():
    rubric = ROOT / "src/unswayed/scoring/rubric.py"
    dependents = {name for name, stage in STAGES.items() if covers(stage["deps"], rubric)}

    assert {"score"} <= dependents <= {"score", "report"}


def test_stages_never_import_each_other_and_packages_run_no_code():
    for module in (ROOT / "src/unswayed/stages").glob("*.py"):
        assert [file for file in imported_by(module, set()) if file.parent == module.parent] == [module]
    assert [file for file in (ROOT / "src").rglob("__init__.py") if file.read_bytes()] == []
