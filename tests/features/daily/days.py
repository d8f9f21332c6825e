"""Playing daily boards, and reading the calendar."""

from datetime import date, datetime

from PySide6.QtTest import QTest

from minesweeper_qt.modes.daily import deal_daily

MONDAY, TUESDAY = 11, 12  # of January 2027
BOARD = deal_daily(date(2027, 1, MONDAY))


def set_day(time, day):
    time.wall = datetime(2027, 1, day, 12).timestamp()


def deal(player):
    """Bring today's board on screen, untouched."""
    before = player.session.game
    player.context.requests.play_daily.emit(None)
    if player.context.jobs.is_busy(player.window):
        player.qtbot.waitUntil(lambda: player.session.game is not before and not player.dialogs())
    player.activate()


def calendar(player, *keys):
    """Return what a screen reader hears of the streak, and of a day."""
    player.keys("Ctrl+D")
    dialog = player.dialog()
    dialog.activateWindow()
    player.qtbot.waitUntil(dialog.isActiveWindow)
    for key in keys:
        QTest.keyClick(dialog.focusWidget(), key)
    streak = dialog.accessibleDescription().partition(".")[0]
    day = dialog.focusWidget().accessibleName()
    player.answer("Close")
    return streak, day.partition("2027. ")[2]
