"""The scripts with which the frozen programs start."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = [ROOT / "minesweeper_qt" / "__main__.py", *sorted((ROOT / "packaging" / "frozen").glob("*.py"))]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_has_no_relative_import_since_pyinstaller_runs_it_outside_any_package(script):
    nodes = ast.walk(ast.parse(script.read_bytes()))
    assert [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.level] == []
