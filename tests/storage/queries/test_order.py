"""Games are ordered by when they were stored, whatever the system's clock says."""

from itertools import count

from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.library.backup import back_up, restore


def streaks(shelf):
    found = shelf.statistics()
    return found.streak, found.longest_streak


def ids(games):
    return [game.id for game in games]


def test_setting_the_clock_back_does_not_move_a_loss_out_of_a_streak(shelf):
    games = [shelf.play("W", 3000), shelf.play("W", 2000)]
    shelf.clock = count(1_000_000_000)
    games.append(shelf.play("L"))
    shelf.clock = count(1_700_000_000)
    games.append(shelf.play("W", 1000))
    assert (streaks(shelf), ids(shelf.history())) == ((1, 2), ids(games))
    assert [time_ms for _, time_ms in shelf.statistics().recent_times] == [3000, 2000, 1000]


def test_resume_lists_the_game_played_last_first_while_the_clock_runs_backwards(shelf):
    shelf.clock = count(1_800_000_000, -1000)
    first, second, third = (shelf.play("U") for _ in range(3))
    second.apply(Event(1, Kind.FLAG, 0, 3))
    shelf.store(second)
    assert shelf.waiting() == ids([second, third, first])


def test_a_late_win_counts_when_it_is_won(shelf):
    old, _ = (shelf.play(letter) for letter in "UL")
    shelf.play("W", 9000)
    shelf.finish(old, 9000)
    found = shelf.statistics()
    assert (found.streak, found.best[1].id) == (2, old.id)


def test_a_late_loss_ends_the_streak_and_does_not_join_those_around_its_beginning(shelf):
    old = [shelf.play(letter) for letter in "WWUWW"][2]
    shelf.lose(old)
    assert (streaks(shelf), shelf.statistics().played) == ((0, 2), 5)


def test_looking_back_through_an_old_game_does_not_move_its_result(shelf):
    lost, _ = (shelf.play(letter) for letter in "LW")
    lost.apply(Event(5000, Kind.UNDO, steps=1))
    shelf.store(lost)
    shelf.finish(lost)
    assert streaks(shelf) == (1, 1)


def test_an_old_backup_goes_before_newer_games_and_keeps_its_own_order(shelf, open_shelf, tmp_path):
    shelf.clock = count(1_700_000_000, -1000)
    old = [shelf.play(letter) for letter in "UUWWL"]
    back_up(shelf.database, tmp_path / "backup")
    other = open_shelf("other")
    new = [other.play(letter) for letter in "UW"]
    restore(other.database, tmp_path / "backup", set())
    new.append(other.play("W"))
    assert (ids(other.history()), streaks(other)) == (ids(old + new), (2, 2))
    assert other.waiting() == ids([new[0], old[1], old[0]])


def test_games_from_two_computers_take_turns_by_date(shelf, open_shelf, tmp_path):
    other = open_shelf("other")
    other.clock = shelf.clock
    games = [place.play(letter) for place, letter in zip([shelf, other] * 2, "WLWW", strict=True)]
    back_up(other.database, tmp_path / "backup")
    restore(shelf.database, tmp_path / "backup", set())
    assert (ids(shelf.history()), streaks(shelf)) == (ids(games), (2, 2))


def test_a_restore_keeps_both_places_of_a_late_loss(shelf, open_shelf, tmp_path):
    shelf.lose([shelf.play(letter) for letter in "WUW"][1])
    back_up(shelf.database, tmp_path / "backup")
    other = open_shelf("other")
    restore(other.database, tmp_path / "backup", set())
    assert other.statistics() == shelf.statistics()
