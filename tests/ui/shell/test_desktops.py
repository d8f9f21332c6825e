"""What Wayland and macOS do differently to the main window."""

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from minesweeper_qt.app import qt_arguments
from minesweeper_qt.core import Phase
from minesweeper_qt.ui.shell import window_fit
from tests.player import settle

BOARD = ["..*..", ".....", "*...*", "..*.."]


class Exposure:
    """Stands in for a compositor that stops drawing a window, and never says that it is minimised."""

    def __init__(self, player):
        self._player = player
        self.timer = player.window.findChild(QTimer, "unseen_timer")

    def set(self, exposed):
        handle = self._player.window.windowHandle()
        handle.isExposed = lambda: exposed
        self._player.window.eventFilter(handle, QEvent(QEvent.Type.Expose))

    def lose_keyboard(self):
        self._player.qtbot.addWidget(other := QWidget())
        self._other = other
        other.show()
        other.activateWindow()
        self._player.qtbot.waitUntil(other.isActiveWindow)


@pytest.fixture
def playing(launch):
    player = launch(layout=BOARD)
    player.click(0, 0)
    return player, Exposure(player)


@pytest.mark.parametrize("keyboard_first", [True, False])
def test_a_window_that_stays_unseen_pauses(playing, keyboard_first):
    player, exposure = playing
    steps = [exposure.lose_keyboard, lambda: exposure.set(False)]
    for step in steps if keyboard_first else steps[::-1]:
        step()
    player.qtbot.waitUntil(lambda: player.phase is Phase.PAUSED)


def test_a_short_gap_or_one_while_the_player_is_in_the_window_does_not_pause(playing):
    player, exposure = playing
    exposure.set(False)
    assert not exposure.timer.isActive()
    exposure.set(True)
    exposure.lose_keyboard()
    exposure.set(False)
    assert exposure.timer.isActive()
    exposure.set(True)
    assert (exposure.timer.isActive(), player.phase) == (False, Phase.PLAYING)


class Showings(QObject):
    """The window's size each time that it was shown anew, and so placed by the compositor."""

    def __init__(self, window):
        super().__init__(window)
        self.sizes, self.had_keyboard = [], False
        window.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802 - it is Qt's
        if event.type() == QEvent.Type.Show:
            self.sizes.append(watched.size())
            self.had_keyboard |= QGuiApplication.focusWindow() is watched.windowHandle()
        return False


@pytest.fixture
def wayland(monkeypatch):
    monkeypatch.setattr(window_fit, "is_wayland", lambda: True)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")


@pytest.mark.usefixtures("wayland")
@pytest.mark.parametrize("key", ["Ctrl+3", "F8", "Ctrl++"])
def test_on_wayland_a_window_that_has_grown_is_placed_anew_and_keeps_its_keys(launch, key):
    player = launch(cell_size=30)
    showings = Showings(player.window)
    player.keys(key)
    player.qtbot.waitUntil(lambda: bool(showings.sizes))
    player.activate()
    assert (showings.sizes, showings.had_keyboard) == ([player.window.size()], False)
    player.keys("Ctrl+-")
    settle()
    assert (len(showings.sizes), player.board.hasFocus()) == (1, True)


@pytest.mark.usefixtures("wayland")
def test_gnome_keeps_the_window_on_the_screen_itself_and_room_is_left_for_its_bars(launch, monkeypatch):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    player = launch()
    showings = Showings(player.window)
    player.keys("Ctrl+3")
    settle()
    assert (showings.sizes, player.window.isVisible(), player.context.board.is_whole) == ([], True, True)
    spare = player.window.screen().size() - player.window.size()
    assert spare.width() >= 80
    assert spare.height() >= 120


def test_qt_is_told_the_launcher_and_the_files_of_the_command_line_but_no_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = qt_arguments(["python", "./bin/minesweeper-qt", "--style", "-reverse", "a.mines", "\udcff"])
    assert {"./bin/minesweeper-qt", str(tmp_path / "bin" / "minesweeper-qt"), "a.mines"} <= {*arguments}
    assert [word for word in arguments if word.startswith("-")] == ["-style"]
    assert "".join(arguments).encode()
