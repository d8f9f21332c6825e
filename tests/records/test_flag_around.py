"""Flagging around a number, from the rule to the log, the review and RAWVF."""

import pytest

from minesweeper_qt.core import cycle_mark, from_layout, open_cell, pause
from minesweeper_qt.core.engine import flag_around
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow
from minesweeper_qt.records.playthrough import standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.solver.advice.review import review
from tests.standings import is_assisted

LAYOUT = ("...*.", "...*.", "...*.")
FIRST, AROUND = Event(0, Kind.OPEN, 0, 0, layout=LAYOUT), Event(9000, Kind.FLAG_AROUND, 1, 2)


def record(*events):
    return Record(Setup(Size(5, 3, 3), seed=1), (FIRST, *events), 9000)


def test_it_keeps_flags_replaces_question_marks_and_takes_no_hole_for_a_cell():
    state = open_cell(from_layout(["*-*", "-.-", "*--", "--."]), 1, 1)
    state = cycle_mark(cycle_mark(cycle_mark(state, 0, 0), 0, 0), 0, 2)
    after = flag_around(state, 1, 1)
    assert (after.view(), after.flags) == (["F-F", "-3-", "F--", "--U"], 3)
    assert flag_around(after, 1, 1) is after


@pytest.mark.parametrize("cell", [(0, 0), (0, 1), (1, 1)])
def test_it_does_nothing_on_a_covered_cell_or_where_a_neighbour_may_be_safe(cell):
    state = open_cell(from_layout(["*..", "..."]), 0, 1)
    assert flag_around(state, *cell) is state


def test_it_does_nothing_while_paused():
    state = pause(follow(record()).state)
    assert flag_around(state, 1, 2) is state


def test_it_is_one_click_and_one_step_and_help_for_good():
    game = follow(record(AROUND, Event(9000, Kind.UNDO, steps=1)))
    assert (game.counts.clicks, len(game.steps), game.state.flags, game.counts.no_flag) == (
        (1, 1, 0),
        2,
        0,
        False,
    )
    assert (is_assisted(game), game.counts.first_help) == (True, Kind.FLAG_AROUND)


def test_one_that_places_no_flag_is_only_a_wasted_click():
    game = follow(record(AROUND._replace(col=0)))
    assert (game.counts.clicks, len(game.steps), is_assisted(game), game.counts.no_flag) == (
        (1, 1, 0),
        1,
        False,
        True,
    )


def test_the_review_explains_a_long_wait_before_it_by_a_mine_that_it_flagged():
    (hesitation,) = review(record(AROUND), standard_rules).hesitations.values()
    assert (0, 3) in hesitation.steps[-1].mines


@pytest.mark.parametrize(("marks", "clicks"), [(0, 3), (1, 1 + 2), (2, 2 + 4)])
def test_rawvf_has_right_clicks_for_each_flag_and_is_not_for_ranking(marks, clicks):
    data = write(record(*[Event(1, Kind.MARK, 0, 3)] * marks, AROUND), Format.RAWVF)
    copy = follow(read(data).content.record)
    assert (copy.state.view(), copy.counts.clicks.right) == (["002FU", "003FU", "002FU"], clicks)
    assert b"Mode: UPK" in data
