"""The rules of docs/architecture.md."""

import ast
import re
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src/unswayed"
LAYERS = [
    "cli",
    "study",
    "export personas",
    "api",
    "report",
    "generate train evaluate",
    "behaviour",
    "data",
    "models",
    "core",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
MODULES = {file.relative_to(PACKAGE): ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}
del MODULES[Path("__init__.py")]


def package(file):
    return Path(file.parts[0]).stem


def test_imports_point_down():
    imports = {
        (package(file), name.split(".")[1])
        for file, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for name in (f"{node.module}.{alias.name}" for alias in node.names)
        if re.match(r"unswayed\.[a-z]", name)
    }

    assert ("study", "core") in imports
    assert [(user, used) for user, used in imports if user != used and LEVEL[user] >= LEVEL[used]] == []


def test_no_type_name_is_defined_twice():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))

    assert [name for name, count in names.items() if count > 1] == []


def test_only_commands_and_stages_print():
    calls = ((file, node) for file, tree in MODULES.items() for node in ast.walk(tree) if isinstance(node, ast.Call))
    printing = {file for file, node in calls if ast.unparse(node.func) == "print"} - {Path("core/entry.py")}

    assert {package(file) for file in printing} == {"cli", "study"}


def test_what_takes_a_behaviour_as_a_value_names_none_of_its_terms():
    terms = {"resist", "accept", "yield", "calibrate", "pressure", "correction", "hold_or_revise"}
    constants = (
        (str(file), node.value)
        for file, tree in MODULES.items()
        if package(file) in ("evaluate", "report", "train", "api", "study", "core")
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
    )

    # The columns of that plot's file are public names.
    assert {file for file, value in constants if value in terms} == {"report/dvc_plots.py"}
