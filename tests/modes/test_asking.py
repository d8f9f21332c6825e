"""Code outside `modes/` asks a mode what it does, and never which one it is."""

import ast
from pathlib import Path

import pytest

from minesweeper_qt.modes import MODES

PACKAGE = Path(__file__).parents[2] / "minesweeper_qt"
CLASSES = {path.split(".")[1] for path in MODES.values()} | {"MovingMinesMode"}


def names_a_mode(node):
    match node:
        case ast.Constant(value=str(text)):
            return text in MODES
        case ast.Name(id=name):
            return name in CLASSES or name in ("CLASSIC", "STUDY")
        case ast.Attribute(value=owner, attr=name):
            return name in CLASSES or (name == "key" and names_a_mode(owner))
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            return any(map(names_a_mode, items))
    return False


def mode_tests_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=left, comparators=right):
                compared = [left, *right]
            case ast.Call(func=ast.Name(id="isinstance") | ast.Attribute(attr="startswith"), args=arguments):
                compared = arguments
            case ast.MatchValue(value=value):
                compared = [value]
            case _:
                continue
        if any(map(names_a_mode, compared)):
            yield ast.unparse(node)


@pytest.mark.parametrize(
    "test",
    ["key == 'daily'", "key in (None, CLASSIC)", "key != DailyMode.key", "isinstance(mode, FairMode)"],
)
def test_each_way_of_testing_a_mode_is_noticed(test):
    assert list(mode_tests_in(test)) == [test]


def test_no_code_outside_the_modes_tests_a_key_or_a_class():
    files = [
        file
        for file in PACKAGE.rglob("*.py")
        if not {"modes", "storage"} & set(file.relative_to(PACKAGE).parts)
    ]
    assert [(file.name, test) for file in files for test in mode_tests_in(file.read_text("utf-8"))] == []
