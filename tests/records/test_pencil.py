"""Pencil marks in the State, the log and the save, and how everything else passes them by."""

import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from minesweeper_qt.core import cycle_mark, from_layout, new_game, open_cell, pause
from minesweeper_qt.core.engine import pencil_in, rub_out
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import finish
from minesweeper_qt.formats import save, writer
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.modes import MODES, follow, mode_named, rules_of
from minesweeper_qt.records.measures.game_measures import measure_game
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.records.summary import is_restart
from minesweeper_qt.solver.advice.review import review
from minesweeper_qt.training.diagnosis.review import review_for_training

LAYOUT = ("...*.", "...*.", "...*.")
SETUP = Setup(Size(5, 3, 3), seed=1)
FIRST = Event(0, Kind.OPEN, 0, 0, layout=LAYOUT)
SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "save-3-pencil.msqt"


def drawn(state):
    return [state.pencil.over(text, row) if state.pencil else text for row, text in enumerate(state.view())]


def test_a_mark_replaces_the_other_and_rubs_out_itself():
    start = open_cell(from_layout(LAYOUT), 0, 0)
    state = pencil_in(pencil_in(start, 0, 3, "m"), 1, 4, "m")
    state = pencil_in(state, 1, 4, "o")
    assert drawn(state) == ["002mU", "003Uo", "002UU"]
    assert (state.view(), state.mines_left) == (start.view(), 3)
    assert pencil_in(pencil_in(state, 1, 4, "o"), 0, 3, "m") == start == rub_out(state)


def test_only_a_bare_covered_cell_of_a_running_game_takes_a_mark():
    state = cycle_mark(open_cell(from_layout(LAYOUT), 0, 0), 0, 3)
    refused = [(state, 0, 0), (state, 0, 3), (cycle_mark(state, 0, 3), 0, 3), (pause(state), 1, 3)]
    for before, row, col in [*refused, (open_cell(state, 1, 3), 2, 3), (new_game(9, 9, 9), 0, 0)]:
        assert pencil_in(before, row, col, "m") is before
    assert rub_out(state) is state


def test_a_mark_stops_no_flood_and_goes_when_its_cell_is_opened_or_flagged():
    state = from_layout(LAYOUT)
    for row, col in (1, 1), (2, 2), (0, 3), (0, 4):
        state = pencil_in(state, row, col, "m")
    state = cycle_mark(open_cell(state, 0, 0), 0, 3)
    assert drawn(state) == ["002Fm", "003UU", "002UU"]
    assert open_cell(state, 0, 4).pencil is None


def test_a_snapshot_with_many_marks_on_the_largest_board_takes_about_a_kilobyte():
    states = [from_layout(["*" * 1000] * 1000)]
    states.append(pencil_in(states[0], 999, 999, "m"))
    tracemalloc.start()
    for at in range(500):
        states.append(pencil_in(states[-1], at, at, "o"))
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / 500 < 1500


def test_the_sample_save_keeps_its_marks_and_its_history():
    record = save.decode(SAMPLE.read_bytes())
    game = follow(record)
    assert (drawn(game.state), game.index, len(game.steps)) == (["002UU", "003mo", "002UU"], 5, 6)
    assert save.encode(record) == SAMPLE.read_bytes()
    assert is_restart(game, record.elapsed_ms)


@pytest.mark.parametrize("event", ['"pencil-mine", 3, 0', '"pencil-mine"', '"rub-out", 1, 3'])
def test_a_damaged_pencil_event_is_refused(event):
    with pytest.raises(ProblemError):
        save.decode(SAMPLE.read_bytes().replace(b'"pencil-mine", 1, 3', event.encode()))


@pytest.mark.parametrize("key", MODES)
def test_no_mode_takes_a_pencil_mark_for_a_move(key):
    setup = mode_named(key).example()
    game = follow(Record(setup, () if setup.layout else (Event(0, Kind.OPEN, 0, 0),)))
    before, clicks = game.state, game.counts.clicks
    row, col = divmod("".join(before.view()).index("U"), before.width)
    game.apply(Event(game.time_ms, Kind.PENCIL_MINE, row, col))
    assert drawn(game.state)[row][col] == "m"
    assert (replace(game.state, pencil=None), game.counts.clicks) == (before, clicks)


def with_and_without_pencil():
    """Return one won game twice. The pencil comes between wasted clicks, undos and the ending."""
    moves = [FIRST, Event(2000, Kind.CHORD, 1, 2), Event(4000, Kind.OPEN, 0, 4)]
    moves += [Event(6000, Kind.OPEN, 1, 4), Event(60_000, Kind.OPEN, 2, 4)]
    strokes = [Event(1000, Kind.PENCIL_MINE, 0, 3), Event(2500, Kind.PENCIL_SAFE, 0, 4)]
    strokes += [Event(3000, Kind.UNDO, steps=2), Event(3500, Kind.REDO, steps=1), Event(5000, Kind.RUB_OUT)]
    strokes += [Event(7000, Kind.PENCIL_SAFE, 1, 3), Event(59_900, Kind.UNDO, steps=1)]
    plain = Record(SETUP, tuple(moves), 60_000)
    return replace(plain, events=tuple(sorted(moves + strokes))), plain


@pytest.mark.parametrize(
    "result",
    [
        lambda record: mode_named("classic").summarise(follow(record), None),
        lambda record: finish(measure_game(record, rules_of(SETUP))),
        lambda record: review(record, rules_of(SETUP)),
        review_for_training,
        lambda record: writer.write(record, Format.RAWVF),
        lambda record: [frame.event for frame in ReplayFrames.of(record, rules_of(SETUP)).frames],
    ],
    ids=["summary", "measures", "review", "training", "rawvf", "frames"],
)
def test_a_game_comes_to_the_same_with_the_pencil_as_without(result):
    pencilled, plain = with_and_without_pencil()
    assert result(pencilled) == result(plain)


def test_a_replay_ends_with_its_last_move():
    events = FIRST, Event(5000, Kind.PENCIL_MINE, 0, 3), Event(9000, Kind.UNDO, steps=1)
    assert ReplayFrames.of(Record(SETUP, events), rules_of(SETUP)).end_ms == 0
