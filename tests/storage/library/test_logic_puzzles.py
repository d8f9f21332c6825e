"""A logic puzzle in the library: restarts, known layouts, measures and restoring."""

from pathlib import Path

import pytest

from minesweeper_qt.formats import save
from minesweeper_qt.modes import follow, mode_named
from minesweeper_qt.records.record import Event, Kind, Record
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.library.stored_measures import has_measures, unmeasured
from minesweeper_qt.storage.tables.layouts import layout_key

SOLVED = save.decode((Path(__file__).parents[2] / "formats/samples/save-3-logic-puzzle.msqt").read_bytes())
OPENS = [event for event in SOLVED.events if event.kind is Kind.OPEN]


def store(shelf, *events):
    game = follow(Record(SOLVED.setup, tuple(each._replace(time_ms=0) for each in events), id=SOLVED.id))
    shelf.library.store(game, 0, mode_named("logic-puzzle").summarise(game, None))


def test_a_puzzle_is_never_a_restart_since_the_thinking_comes_before_the_clock(shelf):
    store(shelf, OPENS[0])
    assert shelf.waiting() == [SOLVED.id]


@pytest.mark.parametrize("kind", [Kind.HINT, Kind.ODDS, Kind.SHOWN, Kind.GUESS, Kind.EXPORT, Kind.PAUSE])
def test_help_before_the_first_move_makes_the_layout_known(shelf, kind):
    store(shelf, Event(0, kind))
    assert shelf.library.has_met(layout_key(SOLVED.setup.layout), "") is (kind is not Kind.PAUSE)


def test_a_puzzle_is_no_race_and_has_no_measures(shelf):
    store(shelf, *OPENS)
    (entry,) = shelf.history()
    assert (has_measures(entry), shelf.database.read(unmeasured)) == (False, [])


def test_a_backup_that_is_further_on_takes_back_no_guess(shelf, open_shelf, tmp_path):
    other = open_shelf("other")
    store(shelf, *OPENS[:4], Event(0, Kind.GUESS, 5, 5))
    store(other, *OPENS[:5])
    back_up(other.database, tmp_path / "backup")
    restore(shelf.database, tmp_path / "backup", set())
    assert follow(shelf.library.load(SOLVED.id)).counts.guesses == 1
