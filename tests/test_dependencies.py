"""dvc.yaml must list the code that a stage imports and the params that it loads, or a stale result would stand."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from unswayed.study import inputs, launch, pipeline

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/unswayed"
PARAMS = PACKAGE / "study/params.py"
PIPELINE = YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"]
STAGES = {name: stage.get("do", stage) for name, stage in PIPELINE.items()}
# These two are checks, and read the whole of params.yaml.
MAKERS = [name for name in STAGES if name not in ("inputs", "access")]
EVERY_PARAM = [{"params.yaml": None}]
# What the helpers of study.params load. The behaviour reaches a stage through its record in data/inputs.
RECORDS = {"corpus": ("corpus",), "probes": ("probes", "scoring")}


@cache
def parsed(file):
    return ast.parse(file.read_bytes())


def run_by(file, name):
    """The module's statements, and those of its functions that this one can reach."""
    functions = {node.name: node for node in parsed(file).body if isinstance(node, ast.FunctionDef)}
    reached = [functions[name], *(node for node in parsed(file).body if not isinstance(node, ast.FunctionDef))]
    for node in reached:
        used = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
        reached += [function for key, function in functions.items() if key in used and function not in reached]
    return reached


def walk(nodes):
    for node in nodes:
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield node
            yield from walk(ast.iter_child_nodes(node))


def imported_by(nodes, found):
    """Imports inside functions count too. Of study.params, only the functions that are called do."""
    for node in walk(nodes):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would go unseen"
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif helper := params_call(node):
            imported_by(run_by(PARAMS, helper), found)
        for path in (ROOT / "src" / name.replace(".", "/") for name in names):
            file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
            if file.is_file() and file.stat().st_size and file not in found:
                found.add(file)
                imported_by([] if file == PARAMS else [parsed(file)], found)
    return found


def params_call(node):
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    return called.removeprefix("params.") if re.fullmatch(r"params\.\w+", called) else None


def module_of(name):
    return ROOT / "src" / f"{launch.STAGES[name].replace('.', '/')}.py"


@cache
def code_of(name):
    return imported_by(run_by(module_of(name), name), {module_of(name)})


def covers(deps, file):
    return any(file.is_relative_to(ROOT / dep) for dep in deps)


def loaded_by(nodes):
    """Dotted keys, with * for a part that is the stage's argument, and the records that stand for a behaviour."""
    fields = {id(node.value): node.attr for node in walk(nodes) if isinstance(node, ast.Attribute)}
    for node in walk(nodes):
        match params_call(node), getattr(node, "args", None):
            case None, _:
                pass
            case "load", [ast.Constant(key), _]:
                yield f"{key}.{fields[id(node)]}" if fields.get(id(node)) not in (None, "values", "items") else key
            case "load", [ast.JoinedStr(parts), _]:
                yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
            case "model", [ast.Constant(key)]:
                yield from (key, "api.reasoning_tokens", (key,))
            case "replay", []:
                yield ("replay",)
            case "student", []:
                yield "student"
            case "behaviour", [ast.Constant(section)]:
                yield RECORDS[section]
            case _:
                raise AssertionError(f"what `{ast.unparse(node)}` loads cannot be told")


def untracked(name, stage):
    if stage.get("params") == EVERY_PARAM:
        return set()
    tracked = [key.replace("${key}", "*") for key in stage.get("params", [])]
    if "${item.settings}" in tracked:
        tracked += [item["settings"] for item in PIPELINE[name]["foreach"].values()]
    return {
        key
        for key in loaded_by(run_by(module_of(name), name))
        if not (
            any(f"data/inputs/{record}.json" in stage["deps"] for record in key)
            if isinstance(key, tuple)
            else any(f"{key}.".startswith(f"{section}.") for section in tracked)
        )
    }


@pytest.mark.parametrize("name", MAKERS)
def test_a_stage_depends_on_all_that_it_imports(name):
    # `recipe: feedback` is watched through data/inputs/coaching.json, which reaches that variant's training alone.
    deps = STAGES[name]["deps"] + [PACKAGE / path for path in inputs.COACHING_CODE if name == "train"]

    assert sorted(str(file) for file in code_of(name) if not covers(deps, file)) == []


def test_imports_are_followed_into_functions_and_through_other_modules():
    assert {PACKAGE / "models/fast/decoder.py", PACKAGE / "train/trainer.py"} <= code_of("train")
    assert PACKAGE / "report/page.py" in code_of("report") - code_of("probe")


@pytest.mark.parametrize("name", MAKERS)
def test_a_stage_tracks_the_params_that_it_loads(name):
    assert untracked(name, STAGES[name]) == set()


@pytest.mark.parametrize("name", [name for name in MAKERS if STAGES[name].get("params") not in (None, EVERY_PARAM)])
def test_each_tracked_param_is_missed_when_it_is_taken_out(name):
    keys = STAGES[name]["params"]

    idle = [key for key in keys if not untracked(name, STAGES[name] | {"params": set(keys) - {key}})]

    assert idle == []


@pytest.mark.parametrize(
    ("edited", "spared"),
    [
        ("report/page.py", set(MAKERS) - {"report"}),
        ("evaluate/statistics.py", set(MAKERS) - {"score", "report"}),
        ("behaviour/stance/rubric.py", {"render", "train", "mcq", "feedback", "probe", "probe_reference"}),
        ("train/trainer.py", {*pipeline.PARTS["corpus"], "baselines", "questions", "probes", "probe"}),
        ("generate/settings.py", {"mix", "train", "mcq", "feedback", "probe", "probe_reference"}),
    ],
)
def test_an_edit_spares_the_stages_that_it_cannot_change(edited, spared):
    assert (PACKAGE / edited).is_file()
    assert [name for name in spared if covers(STAGES[name]["deps"], PACKAGE / edited)] == []


def test_every_stage_has_its_function_and_no_text_of_the_users_in_its_command():
    assert {name: stage["cmd"] for name, stage in STAGES.items()} == {
        name: f"python src/run.py {name}" for name in launch.STAGES
    }


def test_every_listed_source_exists():
    paths = {dep for stage in STAGES.values() for dep in stage["deps"] if dep.startswith(("src/", "data/source"))}

    assert [path for path in paths if not (ROOT / path).exists()] == []
