"""Fair and Strict through the real window."""

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.deal import deal
from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind, Setup
from minesweeper_qt.storage.recovery.soundness import keep_sound_games
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from tests.modes.playing import POCKET
from tests.player import press_button, settle

ONLY_A_GUESS = ["*...", "....", "...*", "...."]  # once (1, 1) is open


def start(launch, key, layout=POCKET, first=(4, 3)):
    player = launch("--mode", key)
    player.context.games.start(mode_named(key).new_setup(Setup.fixed(layout).size))
    player.session.play(Move(Kind.OPEN, *first), tuple(layout))
    settle()
    return player


@pytest.mark.parametrize("key", ["fair", "strict"])
def test_a_rescue_is_quiet_and_comes_back_after_an_undo_and_a_relaunch(launch, key):
    player = start(launch, key)
    before = player.banner
    player.click(0, 0)
    layout = player.session.state.layout()
    assert (player.phase, player.view()[0][0], player.banner) == (Phase.PLAYING, "1", before)
    assert player.board.model().board.revealed is None
    player.keys("Ctrl+Z")
    assert player.session.state.layout() == POCKET
    player.keys("Ctrl+Y")
    assert player.session.state.layout() == layout
    player.keys("Ctrl+Z")
    player.click(0, 0)
    player.quit()
    assert launch().session.state.layout() == layout


def test_a_win_counts_its_rescues_and_ranks_in_its_own_mode(launch, qtbot):
    player = start(launch, "fair")
    player.click(0, 0)
    player.wait(5)
    player.win()
    assert player.phase is Phase.VICTORY
    assert "Rescues: 1" in player.banner.detail
    query = "SELECT mode, ranked FROM games"
    assert player.context.database.read(lambda db: db.execute(query).fetchall()) == [("fair", 1)]
    player.context.actions["review"].trigger()
    job = player.window.findChild(ReplayWindow).review_job
    qtbot.waitUntil(lambda: job.review is not None)
    assert "1 rescue" in job.status()


def test_a_repair_keeps_a_game_whose_mines_moved_under_a_chord(launch):
    player = start(launch, "fair")
    player.flag(1, 0)
    player.click(0, 1)
    assert player.session.game.events[-1].layout
    assert player.context.database.read(keep_sound_games) == 0
    layout = player.session.state.layout()
    player.quit()
    assert launch().session.state.layout() == layout


@pytest.mark.parametrize(("cell", "phase"), [((0, 7), Phase.PLAYING), ((4, 7), Phase.DEFEAT)])
def test_a_needless_guess_takes_its_chance_in_fair(launch, cell, phase):
    player = start(launch, "fair")
    player.click(*cell)
    assert (player.phase, player.session.state.layout()) == (phase, POCKET)


def test_a_strict_loss_shows_the_safe_cell_and_its_proof(launch, qtbot):
    player = start(launch, "strict")
    player.click(0, 7)
    assert (player.phase, player.view()[0][7]) == (Phase.DEFEAT, "X")
    qtbot.waitUntil(lambda: any("a needless guess always loses" in text for text in player.announced))
    (marks,) = [each.marks for each in player.board.overlays if isinstance(each, MarksOverlay)]
    assert (marks[2, 5], set(marks.values())) == (Mark.SAFE, {Mark.SAFE, Mark.CLUE})
    press_button(player.window, "Show Proof")
    assert player.window.findChild(ReplayWindow).isVisible()


def test_the_coach_says_that_a_forced_guess_is_free(launch, qtbot):
    player = start(launch, "fair", ONLY_A_GUESS, (1, 1))
    player.context.actions["hint"].trigger()
    qtbot.waitUntil(lambda: any("forced guess is free" in text for text in player.announced))
    player.context.actions["probabilities"].trigger()
    odds = player.app.parts.coach.odds
    qtbot.waitUntil(lambda: odds.sheet is not None)
    assert "a guess is free" in odds.summary()


def before_a_slow_rescue(launch):
    layout = [list(row) for row in deal(100, 100, 1999, 1, 3, 3)]
    layout[2][2] = "*"
    player = start(launch, "strict", list(map("".join, layout)), (3, 3))
    player.board.reveal(0, 0)
    return player


def test_a_pause_drops_a_move_that_waits_and_play_goes_on(launch, qtbot):
    player = before_a_slow_rescue(launch)
    player.session.play(Move(Kind.OPEN, 2, 2))
    player.session.pause()
    player.keys("P")
    assert (player.session.held, len(player.session.game.steps)) == (None, 1)
    player.click(2, 2)
    qtbot.waitUntil(lambda: len(player.session.game.steps) == 2)
    assert player.phase is Phase.PLAYING


def test_a_board_past_the_limit_is_played_once_the_player_agrees(launch, qtbot):
    player = launch("--mode", "fair", "--size", "201x200", "--mines", "8000")
    player.board.reveal(0, 0)
    player.click(0, 0)
    assert "up to 200×200" in player.dialog().text()
    player.answer("Try Anyway")
    qtbot.waitUntil(lambda: bool(player.session.game.steps))
    assert player.session.mode.key == "fair"


def test_moves_made_while_a_worker_decides_wait_their_turn(launch, qtbot):
    player = before_a_slow_rescue(launch)
    player.click(2, 2)
    player.flag(0, 9)
    qtbot.waitUntil(lambda: player.session.held is None)
    assert [step.move.kind is Kind.OPEN for step in player.session.game.steps] == [True, True, False]
    assert (player.phase, player.dialogs()) == (Phase.PLAYING, [])


def test_the_same_mines_again_are_a_classic_game(launch):
    player = start(launch, "strict")
    player.context.actions["restart"].trigger()
    assert (player.session.mode.key, player.session.state.layout()) == ("classic", POCKET)
