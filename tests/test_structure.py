"""Rules of the source that no linter checks."""

import ast
from collections import Counter
from functools import cached_property
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QMetaMethod, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.app import Assembly
from minesweeper_qt.commands import COMMANDS
from minesweeper_qt.options import parse
from minesweeper_qt.parts import Parts
from minesweeper_qt.session.clock import TimeSource
from minesweeper_qt.ui.board.overlay import Overlay
from minesweeper_qt.ui.context import Feature, Requests

from .player import PLAIN, FakeSpeaker

PACKAGE = Path(__file__).parents[1] / "minesweeper_qt"


@pytest.fixture(scope="module")
def nodes():
    files = PACKAGE.rglob("*.py")
    return [(file.name, node) for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def test_no_two_classes_have_one_name(nodes):
    names = Counter(node.name for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_every_temporary_file_is_one_that_a_sweep_would_find(nodes):
    makers = {"mkdtemp", "mkstemp", "TemporaryDirectory", "NamedTemporaryFile", "QTemporaryDir"}
    makers |= {"QTemporaryFile", "QSaveFile"}
    used = [(file, getattr(node, "attr", None) or getattr(node, "id", None)) for file, node in nodes]
    assert [each for each in used if each[1] in makers] == []


def test_the_applications_own_event_loop_is_the_only_one(nodes):
    nesting = {
        "exec",
        "processEvents",
        "sendPostedEvents",
        "QEventLoop",
        "QProgressDialog",
        "getOpenFileName",
    }
    used = [(file, getattr(node, "attr", None) or getattr(node, "id", None)) for file, node in nodes]
    assert [each for each in used if each[1] in nesting] == [("app.py", "exec")]


@pytest.mark.parametrize(
    "name", [name for name, value in vars(Parts).items() if isinstance(value, cached_property)]
)
def test_a_feature_is_built_on_first_use(launch, name):
    player = launch()
    assert not player.window.findChildren(Feature)
    assert getattr(player.app.parts, name) in player.window.findChildren(Feature)


def test_every_action_is_bound_and_every_request_has_one_answer(launch):
    player = launch()
    bound = {action.objectName() for action in player.window.actions() + player.board.actions()}
    assert bound == {*COMMANDS.commands}
    requests = player.context.requests
    signals = [getattr(requests, name) for name, value in vars(Requests).items() if isinstance(value, Signal)]
    methods = map(QMetaMethod.fromSignal, signals)
    assert {requests.receivers(f"2{method.methodSignature().data().decode()}") for method in methods} == {1}


@pytest.mark.parametrize("first", ["paint", "key"])
def test_every_key_works_from_the_first_frame(qtbot, tmp_path, first):
    assembly = Assembly(parse(["--data-dir", str(tmp_path)]), TimeSource())
    window, order = assembly.window, []
    qtbot.addWidget(window)
    assembly.context.board.view.add_overlay(
        type("Spy", (Overlay,), {"paint": lambda *_: order.append("paint")})()
    )
    window.show_then(lambda: (order.append("finish"), assembly.finish(FakeSpeaker())))
    if first == "key":
        QApplication.sendEvent(window.windowHandle(), QKeyEvent(QEvent.Type.ShortcutOverride, 0, PLAIN))
    qtbot.waitUntil(lambda: "paint" in order and window.isActiveWindow())
    assert (order[0], order.count("finish")) == ({"paint": "paint", "key": "finish"}[first], 1)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert assembly.context.session.game.steps
