import random

import pytest

from minesweeper_qt.core import Phase, from_layout
from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.limits import Size
from minesweeper_qt.modes.reviewing import review_clicks
from minesweeper_qt.records.playthrough import make_move, standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.solver import probabilities

from .clicking import LEDGE, game, played


def test_a_game_that_follows_the_route_has_no_detour():
    route = review_clicks(game(LEDGE, "open 0 0")).route
    found = review_clicks(Record(Setup.fixed(LEDGE), tuple(click.event() for click in route)))
    assert (found.spent, found.detours) == (len(route), [])


def test_single_opens_are_set_beside_the_chords_that_could_be_proved():
    found = review_clicks(game(LEDGE, "open 0 0, open 3 0, open 3 2, open 4 0, open 4 1, open 4 2"))
    (detour,) = found.detours
    assert (found.spent, len(found.route)) == (6, 4)
    assert (detour.frame, detour.spent, detour.saved, detour.way.unproved) == (2, 5, 2, None)


def test_a_flag_that_no_chord_used_is_a_detour_unless_the_game_could_still_use_it():
    (detour,) = review_clicks(game(["..*.", "..--"], "open 0 0, flag 0 2, open 0 3")).detours
    assert (detour.cells, detour.way.clicks) == ([(0, 2), (0, 3)], [("open", 0, 3)])
    assert review_clicks(game(LEDGE, "open 0 0, flag 3 1")).detours == []


def test_a_game_without_mines_yet_has_no_route():
    assert review_clicks(Record(Setup(Size(9, 9, 10), seed=1))) is None


def sloppy_game(seed):
    """Win by clicks that wander, with wasted ones, wrong flags, question marks and undo."""
    draw, layout = random.Random(seed), deal(9, 7, 10, seed, 3, 3)
    states, events, row, col = [from_layout(layout)], [], 3, 3
    while states[-1].phase is not Phase.VICTORY:
        state, shown = states[-1], states[-1].cells[row][col]
        if shown.isdigit():
            kind = Kind.CHORD
        elif layout[row][col] == "*":
            kind = Kind.MARK if shown != "F" or draw.random() < 0.1 else Kind.OPEN
        else:
            kind = Kind.MARK if shown == "F" or draw.random() < 0.1 else Kind.OPEN
        events.append(Event(len(events), kind, row, col))
        if (after := make_move(state, events[-1])).phase is Phase.DEFEAT:
            events.append(Event(len(events), Kind.UNDO, steps=1))
        else:
            states.append(after)
        row, col = (row + draw.randint(-1, 1)) % 7, (col + draw.randint(-1, 1)) % 9
    return Record(Setup.fixed(layout), tuple(events))


@pytest.mark.parametrize("seed", range(8))
def test_a_cheaper_way_opens_all_that_the_player_did_and_is_called_provable_only_if_it_is(seed):
    record = sloppy_game(seed)
    frames = ReplayFrames.of(record, standard_rules).frames
    # Only the busy start is kept, since the rest is mostly clicks that change nothing.
    for end in 8, 16, 24:
        for detour in review_clicks(Record(record.setup, record.events[:end])).detours:
            state, own = frames[detour.frame - 1].state, frames[detour.frame - 1 + detour.spent].state
            unproved = None
            for index, click in enumerate(detour.way.clicks):
                odds, after = probabilities(state.view(), 10), played(state, [click])
                row, col = click[1:]
                near = [(r, c) for r in range(7) for c in range(9) if max(abs(r - row), abs(c - col)) == 1]
                cells = near if click.action == "chord" else [(row, col)]
                if unproved is None and any(odds[r][c] not in (None, 0, 1) for r, c in cells):
                    unproved = index
                state = after
            assert unproved == detour.way.unproved
            assert state.phase is not Phase.DEFEAT
            assert opened(state) >= opened(own)


def opened(state):
    return {(r, c) for r in range(state.height) for c in range(state.width) if state.cells[r][c].isdigit()}
