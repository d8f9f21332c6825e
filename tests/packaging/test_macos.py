"""What can be checked of macOS from any system."""

import re
import sys
from importlib.util import find_spec, module_from_spec

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

COMMAND, CONTROL = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.MetaModifier  # as Qt maps them


@pytest.mark.parametrize(
    ("platform", "keys"),
    [("darwin", [CONTROL | COMMAND | Qt.Key.Key_F, Qt.Key.Key_F11]), ("win32", [Qt.Key.Key_F11])],
)
def test_full_screen_has_the_systems_own_key_first(monkeypatch, platform, keys):
    spec = find_spec("minesweeper_qt.commands")
    spec.loader.exec_module(module_from_spec(spec))  # so that what it imports sees the real system
    monkeypatch.setattr(sys, "platform", platform)
    spec.loader.exec_module(actions := module_from_spec(spec))
    assert [*map(QKeySequence, actions.COMMANDS.commands["full_screen"].keys.split())] == [
        *map(QKeySequence, keys)
    ]


@pytest.mark.parametrize(
    ("family", "is_ignored"), [("Sans Serif", True), ("monospace", True), ("Ours", False)]
)
def test_a_missing_font_fails_a_test_unless_the_offscreen_platform_named_it(pytestconfig, family, is_ignored):
    warning = (  # as QCoreTextFontDatabase::populateFamilyAliases words it
        f'Populating font family aliases took 57 ms. Replace uses of missing font family "{family}" '
        "with one that exists to avoid this cost. "
    )
    assert any(re.search(pattern, warning) for pattern in pytestconfig.getini("qt_log_ignore")) == is_ignored
