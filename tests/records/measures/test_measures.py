from dataclasses import replace

import pytest

from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.core.slices import finish
from minesweeper_qt.records.measures.game_measures import GameMeasures, measure_game
from minesweeper_qt.records.measures.pace import Pace
from minesweeper_qt.records.playthrough import standard_rules
from minesweeper_qt.records.pointer.path import LEFT, Point, pack
from minesweeper_qt.records.record import Event, Kind, Record, Setup

# Opening the top left leaves the bottom row covered, under the numbers 1 1 2 1 1. The 3BV is 4.
WALL = [".....", ".....", ".*.*."]
OPEN, FLAG, CHORD = Kind.OPEN, Kind.FLAG, Kind.CHORD
UNDO = Kind.UNDO, 0, 0, 1


def game(*moves, layout=WALL):
    """Return the record of an open at the top left, at 1 s, and of further moves a second apart."""
    events = [Event(1000 * number, *move) for number, move in enumerate([(OPEN, 0, 0), *moves], 1)]
    return Record(Setup.fixed(layout), tuple(events))


def measured(record, **options):
    return finish(measure_game(record, standard_rules, **options))


@pytest.mark.parametrize(
    ("moves", "effective"),
    [
        ([(OPEN, 2, 0)], 1),
        ([(OPEN, 0, 0), (Kind.MISS,), (CHORD, 1, 1), (FLAG, 0, 0)], 0),
        ([(OPEN, 2, 1)], 0),  # a mine
        ([(FLAG, 2, 0)], 0),  # a wrong flag
        ([(FLAG, 2, 1), (FLAG, 2, 1), (FLAG, 2, 1)], 1),
        ([(Kind.MARK, 2, 1)] * 4, 1),  # round through the question mark
        ([(FLAG, 2, 1), (CHORD, 1, 1), (CHORD, 1, 1)], 2),
        ([(FLAG, 2, 0), (CHORD, 1, 0)], 1),  # a chord is effective even if it hits a mine
        ([(OPEN, 2, 2), (Kind.FLAG_AROUND, 1, 2), (Kind.FLAG_AROUND, 1, 2)], 2),
        ([(OPEN, 2, 0), UNDO, (Kind.REDO, 0, 0, 1)], 1),
    ],
)
def test_a_click_is_effective_only_if_it_does_work(moves, effective):
    assert measured(game(*moves)).effective == 1 + effective


def test_a_loss_has_every_measure():
    found = measured(game((FLAG, 2, 1), (CHORD, 1, 0), (OPEN, 0, 0), (OPEN, 2, 3)))
    assert found == GameMeasures(Size(5, 3, 2), 4000, 4, 2, 3, 1, 1, 3, None, 1, 3, 4, 4)
    assert (found.rate, found.ioe, found.thrp, found.corr) == (0.5, 0.4, 2 / 3, 0.6)
    assert (found.rqp, found.estimated_ms, found.stnb) == (8, 8000, None)


@pytest.mark.parametrize(
    ("level", "stnb"), [("beginner", 9), ("intermediate", 40.5), ("expert", 108.75), ("beginner9", None)]
)
def test_stnb_has_a_constant_for_three_levels(level, stnb):
    quarter = GameMeasures(LEVELS[level], round(1000 * 8 ** (1 / 1.7)), 16, 4, 4, 0, 0, 4, None, 1, 1, 9, 9)
    assert quarter.stnb == (stnb and pytest.approx(stnb, rel=1e-3))


def test_what_would_divide_by_zero_is_undefined():
    untouched = measured(Record(Setup(LEVELS["expert"], seed=1)))
    names = "rate", "ioe", "thrp", "corr", "rqp", "stnb", "estimated_ms", "path", "zini"
    assert [getattr(untouched, name) for name in names] == [None] * len(names)
    at_once = measured(game(layout=["." * 8] * 6 + ["......**", "*" * 8]))
    assert (at_once.time_ms, at_once.rate, at_once.stnb, at_once.rqp) == (0, None, None, 0)


def test_the_first_ending_counts_unless_the_latest_is_asked_for():
    record = game((OPEN, 2, 1), UNDO, (OPEN, 2, 0), (OPEN, 2, 2), (OPEN, 2, 4))
    assert [(each.time_ms, each.solved) for each in (measured(record), measured(record, latest=True))] == [
        (1000, 1),
        (5000, 4),
    ]


def test_the_path_runs_from_the_first_open_to_the_ending_and_skips_places_off_the_board():
    points = [
        (0, 4.5, 0.5, 0),
        (900, 0.5, 0.5, LEFT),
        (1000, 0.5, 0.5, 0),
        (1200, 0.5, -3, 0),
        (1500, 1.5, 0.5, 0),
    ]
    points += [(2000, 1.5, 2.5, 0), (2500, 4.5, 2.5, 0)]
    record = replace(game((OPEN, 2, 1)), path=pack([Point(*point) for point in points]))
    assert measured(record).path == 3 * 16


def test_a_board_too_large_for_zini_has_the_other_measures():
    found = measured(game(layout=["." * 300] * 299 + ["." * 299 + "*"]))
    assert (found.openings, found.effective, found.zini, found.human_zini) == (1, 1, None, None)


def test_a_pace_follows_the_clock_to_the_first_ending():
    pace = Pace.of(game((OPEN, 2, 0), UNDO, (OPEN, 2, 2), (OPEN, 2, 1), UNDO, (OPEN, 2, 4)), standard_rules)
    assert [pace.solved_at(time_ms) for time_ms in (0, 999, 1000, 2000, 3000, 9000)] == [1, 1, 2, 1, 2, 2]
    again = Pace.of(game((OPEN, 2, 0), (Kind.UNDO, 0, 0, 2), (OPEN, 2, 4), (OPEN, 2, 1)), standard_rules)
    assert (again.steps, again.measures.time_ms) == ([(0, 0), (0, 1)], 1000)
