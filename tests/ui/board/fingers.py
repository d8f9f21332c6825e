"""Touching the real window."""

from functools import cache

from PySide6.QtTest import QTest

from tests.player import settle

_screen = cache(QTest.createTouchDevice)


def touch(player, what, *points):
    window = player.window.windowHandle()
    sequence = QTest.touchEvent(window, _screen(), False)
    for finger, point in enumerate(points):
        getattr(sequence, what)(finger, point, window)
    sequence.commit()
    settle()


def tap(player, row, col):
    for what in "press", "release":
        touch(player, what, player.point(row, col))


def hold(player, row, col):
    before = player.session.state
    touch(player, "press", player.point(row, col))
    player.qtbot.waitUntil(lambda: player.session.state is not before)
    touch(player, "release", player.point(row, col))
