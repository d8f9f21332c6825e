"""Changing the keys in Preferences, and the setting that keeps them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QCheckBox

from minesweeper_qt.commands import COMMANDS
from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.features.coach.analysis import AnalysisWindow
from minesweeper_qt.features.preferences.key_editor import KeyEditor
from minesweeper_qt.ui.actions.key_bindings import KeyBindings, key_label, key_pressed
from tests.features.preferences.pages import open_preferences, type_keys
from tests.features.replay.viewer import Viewer
from tests.player import CONTROL, PLAIN, SHIFT
from tests.ui.boards import OPENED, started


class KeysPage:
    """The Keys page, worked by keyboard alone."""

    def __init__(self, player, action):
        self.player, self.dialog = player, open_preferences(player, "Keys")
        self.editor = self.dialog.findChild(KeyEditor)
        while not self.editor.list.hasFocus():
            self.keys("Tab")
        self.keys(*["Down"] * list(COMMANDS.commands).index(action))

    @property
    def status(self):
        return self.editor.status.text()

    def keys(self, *names):
        type_keys(self.dialog, *names)

    def close(self):
        self.keys("Esc")
        self.player.activate()


def keys_of(player, name):
    return [key.toString() for key in player.context.actions[name].shortcuts()]


def test_a_new_key_works_at_once_shows_in_the_tooltip_and_is_remembered(launch):
    player = started(launch)
    page = KeysPage(player, "new")
    page.keys("Return", "G")
    assert (page.status, player.app.bar.face.toolTip()) == (
        f"“New” now has G, F2, {key_label('Ctrl+N')}, R.",
        "New (G)",
    )
    page.close()
    player.keys("G")
    assert player.phase is Phase.IDLE
    player.quit()
    assert keys_of(launch(), "new") == ["G", "F2", "Ctrl+N", "R"]


def test_a_clash_is_named_and_moves_the_key_only_when_agreed(launch):
    player = started(launch)
    page = KeysPage(player, "mark")
    page.keys("Return", "M")
    assert page.status == "M is the key for “Mute”."
    page.keys("Esc")
    assert player.context.preferences.settings.keys == ""
    page.keys("Return", "M", "Return")
    others = ", ".join(map(key_label, ["Shift+Space", "Ins"]))
    assert page.status == f"“Flag or unflag” now has M, F, {others}. “Mute” now has no key."
    page.close()
    player.keys("P", "End", "M")
    assert (player.view()[0], player.context.preferences.settings.sound) == ("0001F", True)


@pytest.mark.parametrize("key", ["Tab", "Space", "Return", "Ctrl+Tab", "Alt+P", "Del"])
def test_a_key_that_the_dialog_uses_can_be_chosen(launch, key):
    player = launch(keys="next_edge\nopen_cell\nopen_or_pause\nrub_out")
    page = KeysPage(player, "up")
    page.keys("Return", key)
    assert keys_of(player, "up") == [key, "Up", "W"]
    page.close()


def test_esc_a_menus_key_and_a_fifth_key_change_nothing(launch):
    player = launch(keys="left 1 2 3 4")
    page = KeysPage(player, "up")
    page.keys("Return", "Esc", "Return", "Alt+G")
    assert page.status == "Alt+G opens the Game menu. Choose another key."
    page.keys("Down", "Return")
    assert page.status.endswith("Remove one first.")
    assert player.context.preferences.settings.keys == "left 1 2 3 4"
    page.close()


def test_one_key_or_all_can_be_removed(launch):
    player = started(launch)
    page = KeysPage(player, "new")
    page.keys("Tab", "Tab", "Tab")
    assert page.dialog.focusWidget().accessibleName() == "Remove R"
    page.keys("Return")
    assert keys_of(player, "new") == ["F2", "Ctrl+N"]
    page.keys("Del")
    assert (page.status, player.app.bar.face.toolTip()) == ("“New” now has no key.", "New")
    page.close()
    player.keys("P", "R", "F2")
    assert player.view() == OPENED


def test_the_defaults_come_back_for_one_action_or_for_all(launch):
    player = launch(keys="up I\nhint W\nmute")
    page = KeysPage(player, "up")
    page.keys("Alt+R")
    player.qtbot.waitUntil(lambda: page.status == "W is the key for “Hint”.")
    page.keys("Return")
    assert (keys_of(player, "up"), keys_of(player, "mute")) == (["Up", "W"], [])
    page.keys(*["Tab"] * 4, "Return")
    assert page.status == "Give every action its default keys?"
    page.keys("Return")
    assert (player.context.preferences.settings.keys, keys_of(player, "hint")) == ("", ["H", "F4"])
    page.close()


def test_other_windows_follow_at_once_but_keep_the_keys_that_they_use_themselves(launch):
    player = started(launch, keys="zoom_in + I")
    player.lose()
    player.keys("F7")
    viewer = Viewer(player)
    zoom_in = viewer.window.findChild(QAction, "zoom_in")
    assert ([key.toString() for key in zoom_in.shortcuts()], keys_of(player, "zoom_in")) == (
        ["I"],
        ["+", "I"],
    )
    player.context.preferences.change(keys="zoom_in J")
    before = viewer.window.board.view.cell_size
    viewer.keys("J")
    assert viewer.window.board.view.cell_size > before


def test_a_new_window_names_the_players_keys(launch):
    player = launch(keys="probabilities B")
    player.context.requests.analyse.emit(StaticPosition(("UUU", "121", "000"), 2))
    window = player.window.findChild(AnalysisWindow)
    assert window.findChild(QCheckBox).text() == "Probabilities (B)"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "fly G",
        "mark Banana",
        "mark G Banana",
        "mark 'G",
        "mark Esc",
        "mark Alt+G",
        "mark Ctrl+",
        "mark G,H",
        "mark Shift",
        "mark ''",
        "mark \ud800",
        "mark \0",
    ],
    ids=ascii,
)
def test_a_garbled_line_is_ignored_and_the_rest_apply(qapp, line):
    assert KeyBindings.parse(COMMANDS, f"{line}\nmute ctrl+m").rebound() == {"mute": ("Ctrl+M",)}


def test_a_chosen_key_is_taken_from_the_action_that_has_it_by_default(launch):
    player = launch(keys="mark R")
    assert (keys_of(player, "mark"), keys_of(player, "new")) == (["R"], ["F2", "Ctrl+N"])


KEYS = st.sampled_from(["R", "F", "Ctrl+,", "Ctrl++", "'", '"', "\\", "#", "Volume Up", "Ж", "Space"])


@given(st.lists(st.tuples(st.sampled_from(list(COMMANDS.commands)), st.lists(KEYS, max_size=3))))
def test_any_changes_read_back_the_same_and_no_key_does_two_things(qapp, changes):
    bindings = KeyBindings.parse(COMMANDS, "")
    for name, keys in changes:
        bindings = bindings.with_keys(name, tuple(keys))
    keys = [key for own in bindings.keys.values() for key in own]
    assert (KeyBindings.parse(COMMANDS, bindings.setting()), len(keys)) == (bindings, len(set(keys)))


@pytest.mark.parametrize(
    ("code", "held", "name"),
    [
        (Qt.Key.Key_G, SHIFT, "Shift+G"),
        (Qt.Key.Key_Question, SHIFT, "?"),
        (Qt.Key.Key_Space, SHIFT, "Shift+Space"),
        (Qt.Key.Key_Backtab, SHIFT, "Shift+Tab"),
        (Qt.Key.Key_5, Qt.KeyboardModifier.KeypadModifier, "5"),
        (ord("Ж"), PLAIN, "Ж"),
        (Qt.Key.Key_Control, CONTROL, None),
        (0, CONTROL, None),
    ],
)
def test_a_key_press_is_named_as_a_shortcut_would_match_it(qapp, code, held, name):
    assert key_pressed(QKeyEvent(QEvent.Type.KeyPress, code, held)) == name
