"""Undo, redo and the Moves panel, and the clock that follows them."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from minesweeper_qt.core import Phase
from minesweeper_qt.records.log_limits import MAX_EVENTS
from minesweeper_qt.session.commands import MoveCommand
from tests.player import LEFT, press_button, settle
from tests.ui.boards import BOARD, OPENED, started


def running(player):
    return player.window.findChild(QTimer, "clock_timer").isActive()


def clock(player):
    return player.app.bar.clock.text()


def test_each_move_is_one_command_with_its_snapshot_and_a_wasted_click_is_none(launch):
    player = started(launch)
    for click, cell in (
        (player.click, (0, 3)),
        (player.flag, (0, 4)),
        (player.flag, (0, 0)),
        (player.click, (0, 3)),
    ):
        click(*cell)
    stack = player.session.stack
    last = stack.command(2)
    assert (stack.count(), type(last), last.after, stack.undoLimit()) == (
        3,
        MoveCommand,
        player.session.state,
        0,
    )


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
@pytest.mark.parametrize(("end", "phase"), [("lose", Phase.DEFEAT), ("win", Phase.VICTORY)])
def test_undo_leaves_an_ending_and_the_clock_follows(launch, end, phase, redo):
    player = started(launch)
    player.wait(5)
    getattr(player, end)()
    ended = player.view()
    player.wait(100)
    assert (player.phase, running(player), clock(player)) == (phase, False, "5")
    player.keys("Ctrl+Z")
    player.wait(2)
    assert (player.phase, running(player), clock(player)) == (Phase.PLAYING, True, "7")
    assert player.banner.badge == "Practice"
    player.keys(redo)
    assert (player.phase, running(player), player.view()) == (phase, False, ended)


def test_the_loss_banner_offers_undo(launch):
    player = started(launch)
    player.lose()
    press_button(player.context.banner, "Undo")
    assert player.view() == OPENED


def test_undoing_the_first_open_clears_the_deal_and_the_clock_and_redo_restores_both(launch):
    player = launch("--level", "expert")
    player.click(0, 0)
    layout = player.session.state.layout()
    player.wait(9)
    player.keys("Ctrl+Z")
    player.wait(50)
    assert (player.phase, player.session.state.layout(), running(player), clock(player)) == (
        Phase.IDLE,
        None,
        False,
        "0",
    )
    player.keys("Ctrl+Y")
    assert (player.session.state.layout(), clock(player)) == (layout, "9")
    player.keys("Ctrl+Z")
    player.click(*divmod("".join(layout).index("*"), 30))
    player.wait(1)
    assert (player.phase, clock(player)) == (Phase.PLAYING, "1")


def test_pausing_holds_the_clock_keeps_redo_and_undo_resumes_first(launch):
    player = started(launch)
    player.flag(0, 4)
    player.flag(3, 0)
    player.keys("Ctrl+Z", "P")
    player.wait(60)
    assert (running(player), player.session.stack.count()) == (False, 3)
    player.keys("Ctrl+Y", "P", "Ctrl+Z")
    assert (player.phase, player.view()[0], player.view()[3], clock(player)) == (
        Phase.PLAYING,
        "0001F",
        "UUUUU",
        "0",
    )


def test_the_timer_is_touched_only_on_phase_transitions(launch):
    player = started(launch)
    timer, calls = player.window.findChild(QTimer, "clock_timer"), []
    timer.start = lambda: calls.append("start")
    timer.stop = lambda: calls.append("stop")
    player.flag(0, 4)
    player.click(0, 3)
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert calls == []
    player.keys("P", "P")
    player.lose()
    player.keys("Ctrl+Z", "F2", "F2")
    assert calls == ["stop", "start", "stop", "start", "stop"]


def test_the_real_timer_refreshes_a_clock_that_passes_999(launch, qtbot):
    player = started(launch)
    player.time.advance(1234.5)
    qtbot.waitUntil(lambda: clock(player) == "1234")


@pytest.mark.parametrize("runs_in_sleep", [False, True])
def test_a_suspend_pauses_and_costs_no_time(launch, qtbot, runs_in_sleep):
    launch.time.runs_in_sleep = runs_in_sleep
    player = started(launch)
    player.time.advance(3)
    player.flag(0, 4)
    player.time.suspend(3600)
    qtbot.waitUntil(lambda: player.phase is Phase.PAUSED)
    assert clock(player) == "3"


def test_undo_takes_back_an_accidental_new_game_with_its_history_and_clock(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.flag(0, 4)
    player.wait(4)
    player.keys("R", "R")
    player.wait(30)
    player.keys("Ctrl+Z")
    assert (player.view()[0], player.phase, clock(player), player.banner.badge) == (
        "0001F",
        Phase.PLAYING,
        "4",
        "",
    )
    player.keys("Ctrl+Z")
    assert player.view() == OPENED


def test_a_new_game_that_has_been_played_is_not_taken_back(launch):
    player = started(launch)
    player.keys("Ctrl+4")
    player.click(0, 0)
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.view() == ["U" * 30] * 16


def test_the_moves_panel_names_each_move_and_a_click_jumps_there_in_one_step(launch):
    player, changes = started(launch), []
    moves = player.context.side_panel.dock.moves
    assert not moves.isVisible()
    for _ in range(3):
        player.flag(3, 0)
    player.flag(1, 4)
    player.click(0, 3)
    player.menu("View", "Moves")
    assert [moves.model().index(row, 0).data() for row in range(moves.model().rowCount())] == [
        "Start",
        "Open row 1, column 1",
        "Flag row 4, column 1",
        "Question row 4, column 1",
        "Unmark row 4, column 1",
        "Flag row 2, column 5",
        "Chord row 1, column 4: mine!",
    ]
    player.session.changed.connect(changes.append)
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.visualRect(moves.model().index(1, 0)).center())
    settle()
    assert (player.view(), len(changes), running(player)) == (OPENED, 1, True)


def test_destroying_the_window_logs_no_undo(launch):
    player = started(launch)
    game = player.session.game
    player.quit()
    assert game.index == 1


def test_a_wasted_click_after_a_pause_and_an_undo_redoes_nothing(launch):
    player = started(launch)
    player.keys("P", "P")
    player.lose()
    player.keys("Ctrl+Z")
    player.click(0, 3)
    assert (player.view(), player.session.stack.canRedo()) == (OPENED, True)


def test_it_is_the_commands_that_change_the_state(launch):
    player = started(launch)
    player.flag(0, 4)
    command, flagged = player.session.stack.command(1), player.session.state
    command.undo()
    assert player.session.state is player.session.game.state is command.before
    command.redo()
    assert player.session.state is flagged is command.after


def test_without_the_commands_undo_there_is_no_undo(launch, monkeypatch):
    class Inert(MoveCommand):
        def undo(self):
            pass

    monkeypatch.setattr("minesweeper_qt.session.session.MoveCommand", Inert)
    player = started(launch)
    view, events = player.view(), list(player.session.game.events)
    player.keys("Ctrl+Z")
    assert (player.view(), player.session.game.events) == (view, events)


@pytest.mark.parametrize("keys", [["F"], ["Ctrl+Z"], ["P", "Ctrl+Z"]])
def test_a_full_log_refuses_a_move_or_an_undo_with_its_limit_and_changes_nothing(launch, keys):
    player = started(launch)
    player.board.set_cursor((0, 4), shown=True)
    game = player.session.game
    game.length = MAX_EVENTS
    player.keys(*keys)
    assert "too long" in player.context.banner.notices[0]
    assert (game.index, player.session.stack.index(), player.phase is Phase.PAUSED) == (1, 1, "P" in keys)
    assert game.state.cells == game.steps[0].state.cells
