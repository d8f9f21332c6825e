import pytest

from minesweeper_qt.storage.queries.statistics import placing_of


def standing(shelf, game):
    return shelf.database.read(lambda db: placing_of(db, game.id))


def test_a_win_has_a_rank_the_best_time_before_it_and_the_streak(shelf):
    shelf.play("W", 1, "no-guess")
    found = [standing(shelf, shelf.play("W", time_ms)) for time_ms in (5000, 7000, 3000, 5000)]
    assert found == [(1, 1, None, 1), (2, 2, 5000, 2), (1, 3, 5000, 3), (3, 4, 3000, 4)]


def test_an_assisted_win_has_no_rank_and_a_loss_no_standing(shelf):
    _, assisted, lost = (shelf.play(letter) for letter in "WAL")
    assert (standing(shelf, assisted), standing(shelf, lost)) == ((None, 1, 5000, 0), None)


@pytest.mark.parametrize("letters", ["WWW", "WLWW", "WRW", "WPW", "WAW", "WUW"])
def test_the_streak_is_the_one_in_the_statistics(shelf, letters):
    games = [shelf.play(letter) for letter in letters]
    assert standing(shelf, games[-1]).streak == shelf.statistics().streak
