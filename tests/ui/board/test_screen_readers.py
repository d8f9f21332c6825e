import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget

from minesweeper_qt.ui.board.speech import screen_reader
from minesweeper_qt.ui.widgets.spoken import announce
from tests.ui.boards import BOARD, started

SYSTEM_PYTHON = "/usr/bin/python3"  # pyatspi comes only as a system package


def spoken(player, row, col):
    return player.board.model().index(row, col).data(Qt.ItemDataRole.AccessibleTextRole)


def named(window, name):
    """Return the roles of what shows under a name."""
    found = [
        each for each in window.findChildren(QWidget) if each.isVisible() and each.accessibleName() == name
    ]
    return [QAccessible.queryAccessibleInterface(each).role() for each in found]


def test_a_cell_gives_its_place_and_what_can_be_seen_of_it(launch):
    player = started(launch)
    player.flag(0, 4)
    player.flag(1, 4)
    assert [spoken(player, *cell) for cell in [(0, 0), (2, 1), (0, 4), (0, 3)]] == [
        "Row 1, column 1, empty",
        "Row 3, column 2, 3",
        "Row 1, column 5, flag",
        "Row 1, column 4, 1, too many flags around it",
    ]
    player.keys("P")
    assert spoken(player, 2, 1) == "Row 3, column 2, covered"


def test_no_role_of_the_model_tells_a_covered_mine_from_a_safe_cell(launch):
    model = started(launch).board.model()
    mine, safe = ([str(model.index(3, col).data(role)) for role in range(300)] for col in (0, 1))
    assert [text.replace("column 1", "column 2") for text in mine] == safe


def test_every_outcome_is_announced(launch):
    player = launch(layout=BOARD)
    player.announced.clear()
    player.click(0, 0)
    player.click(3, 1)
    player.flag(0, 4)
    player.keys("Ctrl+Z", "Ctrl+Y", "P", "P")
    assert player.announced == [
        "11 cells opened",
        "Opened: 3",
        "flag; mines left: 4",
        "Undone: Flag row 1, column 5",
        "Redone: Flag row 1, column 5",
        "Paused",
        "Resumed",
    ]
    player.lose()
    assert any(text.startswith("Mine hit after") for text in player.announced[7:])
    player.keys("Ctrl+Z")
    player.win()
    assert player.announced[-1].startswith("Cleared in")


@pytest.fixture
def events(monkeypatch):
    """Pretend that a reader is active, and collect the kind and text of each event that the game sends it."""
    sent = []

    def collect(event):
        is_announcement = event.type() == QAccessible.Event.Announcement
        sent.append(
            (event.type().name, event.message() if is_announcement else event.object().accessibleName())
        )

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", collect)
    return sent


def test_on_windows_and_macos_an_outcome_is_one_announcement(launch, events, monkeypatch):
    monkeypatch.setattr(screen_reader, "speaker_for", screen_reader.BoardSpeaker)
    player = launch(layout=BOARD)
    events.clear()
    player.keys("Return", "P")
    assert events == [("Announcement", "11 cells opened"), ("Announcement", "Paused")]


def test_for_orca_each_step_is_one_new_focus_and_the_board_keeps_the_keys(launch, events, monkeypatch):
    monkeypatch.setattr(screen_reader, "speaker_for", screen_reader.OrcaSpeaker)
    monkeypatch.setattr(screen_reader, "_SETTLE_MS", 0)
    player = launch(layout=BOARD)
    events.clear()
    player.keys("Return", "Down", "Left")
    player.click(3, 1)
    texts = "11 cells opened", "Row 2, column 1, 1", "Row 2, column 1, 1 ", "Opened: 3"
    assert events == [("Focus", text) for text in texts]
    assert player.board.hasFocus()


def test_for_orca_an_outcome_that_is_held_back_is_said_with_the_next_cell(launch, events, monkeypatch):
    monkeypatch.setattr(screen_reader, "speaker_for", screen_reader.OrcaSpeaker)
    monkeypatch.setattr(screen_reader, "_SETTLE_MS", 3_600_000)
    player = launch(layout=BOARD)
    player.keys("Ctrl+End", "Ctrl+Home")
    events.clear()
    player.keys("Return", "Ctrl+Z", "Right")
    texts = "11 cells opened", "Undone: Open row 1, column 1. Row 1, column 2, covered"
    assert events == [("Focus", text) for text in texts]


def test_with_no_reader_nothing_is_built_for_one(launch):
    player = started(launch)
    player.keys("Right", "N")
    assert not player.window.findChildren(screen_reader.BoardSpeaker)


def test_every_button_has_a_name(launch):
    buttons = [button for button in launch().window.findChildren(QAbstractButton) if button.isVisible()]
    assert len(buttons) >= 5
    assert all(button.text() or button.accessibleName() for button in buttons)


def has_a_bus():
    tools = all(map(shutil.which, ["dbus-run-session", "xvfb-run", "xdotool", SYSTEM_PYTHON]))
    return (
        tools and subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode == 0
    )


@pytest.mark.skipif(not has_a_bus(), reason="needs D-Bus, Xvfb, xdotool and the system's pyatspi")
def test_a_real_screen_reader_hears_cells_and_moves(tmp_path):
    game = [
        sys.executable,
        "-m",
        "minesweeper_qt",
        "--level",
        "expert",
        "--seed",
        "1",
        "--data-dir",
        tmp_path,
    ]
    listener = [SYSTEM_PYTHON, Path(__file__).with_name("listener.py"), *game]
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    environment |= {"XDG_RUNTIME_DIR": str(tmp_path)}
    command = ["xvfb-run", "-a", "dbus-run-session", "--", *listener]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    heard = json.loads(done.stdout.splitlines()[-1])
    texts = [event.partition(": ")[2] for event in heard]
    assert texts[-3:] == ["Row 1, column 2, covered", "22 cells opened", "Paused"]
    assert not any(text.startswith("announcement") for text in heard)  # a newer Orca would say both


def test_keys_say_the_neighbours_and_the_counters(launch):
    player = launch(layout=["..*", "...", "*.."])
    player.click(0, 0)
    player.flag(0, 2)
    player.wait(4)
    player.keys("Left", "N", "T")
    assert player.announced[-2:] == [
        "right: flag; below right: covered; below: 2; below left: 1; left: empty",
        "Mines left: 1; Seconds played: 4",
    ]


def test_a_key_that_does_nothing_to_a_cell_says_the_cell(launch):
    player = started(launch)
    player.keys("Ctrl+Home")
    player.announced.clear()
    player.keys("Return", "F", "X")
    assert player.announced == ["Row 1, column 1, empty"] * 3


def test_outside_a_board_orca_gets_a_notification_and_other_readers_an_announcement(
    launch, events, monkeypatch
):
    window = launch().window
    events.clear()
    monkeypatch.setattr("minesweeper_qt.ui.widgets.spoken.USES_ORCA", False)
    announce(window, "Backed up")
    assert events == [("Announcement", "Backed up")]
    monkeypatch.setattr("minesweeper_qt.ui.widgets.spoken.USES_ORCA", True)
    announce(window, "Deleted")
    assert named(window, "Deleted") == [QAccessible.Role.Notification]
    assert len(events) == 1


def test_for_orca_a_sequel_is_a_notification_and_no_part_of_the_focused_item(launch, events, monkeypatch):
    """Orca would read a description twice whenever it lagged: with the focus, and then as a change."""
    monkeypatch.setattr(screen_reader, "speaker_for", screen_reader.OrcaSpeaker)
    monkeypatch.setattr("minesweeper_qt.ui.widgets.spoken.USES_ORCA", True)
    monkeypatch.setattr(screen_reader, "_SETTLE_MS", 0)
    player = launch(layout=BOARD)
    player.keys("Return")
    player.board.announce("A sequel")
    player.board.findChild(screen_reader.OrcaSpeaker)._speak_sequel()  # as when the outcome has settled
    assert named(player.window, "A sequel") == [QAccessible.Role.Notification]
    assert not any(
        item.accessibleDescription() for item in player.window.findChildren(screen_reader.SpokenItem)
    )
