"""Every report of what a game counts as agrees, and knows the layouts that the library has met."""

import random

import pytest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.formats import reader
from minesweeper_qt.formats.boards import tatham
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.writer import write
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.daily import played_days
from minesweeper_qt.storage.tables.deletion import wipe
from tests.features.daily.days import BOARD as DAILY
from tests.features.daily.days import MONDAY, set_day
from tests.player import settle
from tests.ui.boards import BOARD

CODE = tatham.encode(BOARD, (0, 0))


def paste(player, text=CODE):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")
    jobs = player.context.jobs
    player.qtbot.waitUntil(lambda: not jobs.is_busy(player.window) and not player.dialogs())
    player.activate()


def challenge_line(player):
    player.keys("Ctrl+Shift+C")
    return QApplication.clipboard().text().splitlines()[1]


def test_undo_and_redo_after_a_win_leave_it_clean(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.win()
    player.keys("Ctrl+Z")
    assert "first ending, a win in 0.00 s" in player.banner.detail
    player.keys("Ctrl+Y")
    assert (player.banner.badge, challenge_line(player)) == (
        "Personal best",
        "I cleared it in 0.00 s. Can you beat that?",
    )


@pytest.mark.parametrize("forget", [False, True])
def test_a_challenge_that_was_lost_is_practice_when_it_is_pasted_again(launch, forget):
    paste(player := launch())
    assert player.banner.badge == ""
    player.click(0, 0)
    player.lose()
    player.keys("F2")
    if forget:
        player.context.database.write(lambda db: wipe(db, set()))
    paste(player)
    player.win()
    assert (player.banner.badge, "in practice" in challenge_line(player)) == ("Practice", True)


def test_ones_own_board_is_practice_as_a_challenge_even_after_a_restore(launch, tmp_path):
    player = launch()
    player.deal(BOARD, 0, 0)
    backup.back_up(player.context.database, tmp_path / "backup")
    other = launch(folder=tmp_path / "other")
    backup.restore(other.context.database, tmp_path / "backup", set())
    paste(other)
    assert other.banner.badge == "Practice"


def test_a_board_that_was_watched_in_a_replay_is_known(launch, tmp_path):
    friend = launch(folder=tmp_path / "friend")
    friend.deal(BOARD, 0, 0)
    friend.win()
    paste(player := launch())
    (tmp_path / "game.rawvf").write_bytes(write(Recording(friend.session.game.record()), Format.RAWVF))
    player.context.requests.open_file.emit(tmp_path / "game.rawvf")
    player.qtbot.waitUntil(lambda: player.banner.badge == "Assisted")


def test_a_challenge_without_a_move_survives_a_relaunch_and_is_no_game_yet(launch):
    paste(player := launch())
    player.quit()
    player = launch()
    assert (player.session.state.layout(), player.banner.badge) == (BOARD, "")
    assert player.context.database.read(history.everything) == []
    player.keys("F2")
    player.quit()
    assert launch().session.state.layout() is None


def reports(player):
    """Return what the banner, a challenge, a replay file and the library say of the win on screen."""
    game, line = player.session.game, challenge_line(player)
    said = {"Practice": "practice", "Assisted": "help"}.get(player.banner.badge, "clean")
    yield said
    yield "practice" if "in practice" in line else "help" if "with help" in line else "clean"
    if reader.read(write(Recording(game.record()), Format.RAWVF)).content.assisted == (said == "clean"):
        yield "the replay disagrees"
    if game.ending is game.outcome:
        (entry,) = player.context.database.read(lambda db: history.entries(db, "WHERE id = ?", [game.id]))
        yield "practice" if entry.summary.practice else "help" if entry.summary.assisted else "clean"


@pytest.mark.parametrize("seed", range(8))
def test_every_report_agrees_after_random_play_pastes_restarts_and_relaunches(launch, seed):
    set_day(launch.time, MONDAY)
    dice, player = random.Random(seed), launch()
    first_on, perfect, cleared = {}, False, False  # by layout, the first game that was begun on it
    acts = ["paste", "daily", "todays code", "relaunch", "Shift+F2", "F2", "Ctrl+Z", "Ctrl+Y", "open", "lose"]
    for act in dice.choices([*acts, "win", "win", "win"], k=30):
        if act in ("open", "lose", "win"):
            player.session.resume()
            if player.phase is Phase.IDLE:
                player.click(*(player.session.waiting_start or (0, 0)))
            if player.phase is Phase.PLAYING and act != "open":
                getattr(player, act)()
        elif act == "relaunch":
            player.quit()
            player = launch()
        elif act == "daily":
            player.context.requests.play_daily.emit(None)
            player.qtbot.waitUntil(lambda p=player: not p.context.jobs.is_busy(p.window))
            settle()
            player.activate()
        elif act in ("paste", "todays code"):
            paste(player, CODE if act == "paste" else tatham.encode(DAILY.layout, DAILY.start))
        else:
            player.keys(act)
        game = player.session.game
        if game.steps and game.setup.layout:
            first_on.setdefault(game.setup.layout, game.id)
        if player.phase is Phase.VICTORY:
            (standing,) = set(reports(player))
            assert standing != "clean" or first_on.get(game.setup.layout, game.id) == game.id
            if game.setup.mode == "daily":
                cleared, perfect = True, perfect or standing == "clean"
        day = player.context.database.read(played_days).get(DAILY.day)
        assert (bool(day and day.is_cleared), bool(day and day.perfect_ms is not None)) == (cleared, perfect)
