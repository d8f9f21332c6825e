import shutil

import pytest

from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables.deletion import wipe
from tests.storage.library.sample import SAMPLE
from tests.storage.shelf import run_sql

LIMITS = [(3, 10_000, True), (4, 10_000, False), (3, 10_001, False)]


def test_restarts_end_a_streak_but_are_not_played_and_do_not_crowd_resume(shelf):
    waiting, *_ = (shelf.play(letter) for letter in "UWWW" + "R" * 50)
    found = shelf.statistics()
    assert (found.played, found.won, found.restarts, found.streak, found.longest_streak) == (4, 3, 50, 0, 3)
    assert shelf.waiting() == [waiting.id]
    assert len(shelf.database.read(lambda db: history.waiting(db, 99, restarts=True))) == 51


@pytest.mark.parametrize(("moves", "elapsed_ms", "restart"), LIMITS)
def test_a_restart_has_at_most_three_moves_and_ten_seconds(shelf, moves, elapsed_ms, restart):
    game = shelf.play("R")
    for kind in [Kind.FLAG] * (moves - 1) + [Kind.PAUSE, Kind.RESUME]:
        game.apply(Event(0, kind, 0, 3))
        shelf.store(game)
    shelf.library.store(game, elapsed_ms, mode_named("classic").summarise(game, None))
    assert [entry.restart for entry in shelf.history()] == [restart]


@pytest.mark.parametrize(("moves", "elapsed_ms", "restart"), LIMITS)
def test_the_rule_applies_to_the_games_of_version_1(shelf, moves, elapsed_ms, restart):
    kinds = enumerate(["flag"] * (moves - 1) + ["pause"], 2)
    run_sql(
        shutil.copy(SAMPLE, shelf.database.path),
        f"""UPDATE games SET elapsed_ms = {elapsed_ms} WHERE key = 3;
            DELETE FROM events WHERE game = 3 AND number > 1;
            INSERT INTO events VALUES {", ".join(f"(3, {n}, 0, '{kind}', 0, 3, 0)" for n, kind in kinds)}""",
    )
    assert [entry.restart for entry in shelf.history()] == [False, False, restart]


def test_a_quick_loss_is_no_restart_and_the_game_on_screen_ends_no_streak(shelf):
    on_screen = [shelf.play(letter, 10) for letter in "LWR"][-1]
    found = shelf.statistics(playing=on_screen.id)
    assert (found.played, found.restarts, found.streak) == (2, 0, 1)


def test_clearing_deletes_restarts(shelf):
    _, waiting = (shelf.play(letter) for letter in "RU")
    shelf.database.write(lambda db: wipe(db, set()))
    assert [entry.id for entry in shelf.history()] == [waiting.id]
