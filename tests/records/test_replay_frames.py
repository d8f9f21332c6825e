"""A record as frames, and the solved 3BV at each."""

import random

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.modes import follow
from minesweeper_qt.records.measures.pace import bbbv_trail
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames

LOST = Record(
    Setup.fixed(["...", "...", "*.*"]),
    (
        Event(0, Kind.OPEN, 0, 0),
        Event(500, Kind.OPEN, 0, 0),
        Event(900, Kind.PAUSE),
        Event(900, Kind.RESUME),
        Event(2000, Kind.OPEN, 2, 0),
    ),
)


def test_a_wasted_click_has_a_frame_but_is_no_step():
    replay = ReplayFrames.of(LOST, standard_rules)
    assert [frame.clicks.total for frame in replay.frames] == [0, 1, 2, 3]
    assert (replay.next_change(1), replay.last_change(2)) == (3, 1)


def test_the_clock_runs_between_frames_and_stops_at_the_end():
    replay = ReplayFrames.of(LOST, standard_rules)
    assert [replay.frames[replay.index_at(at)].clock_at(at) for at in (-100, 1200, 5000)] == [0, 1200, 2000]


def test_playing_on_from_the_end_starts_before_the_last_move():
    record = ReplayFrames.of(LOST, standard_rules).record_until(3, 2000)
    assert (follow(record).state.phase, record.elapsed_ms) == (Phase.PLAYING, 2000)


def test_playing_on_from_before_the_deal_keeps_the_mines():
    replay = ReplayFrames.of(
        Record(Setup(Size(9, 9, 10), seed=1), (Event(0, Kind.OPEN, 4, 4),)), standard_rules
    )
    assert replay.record_until(0, 0).setup.start().layout() == replay.game.state.layout()


@pytest.mark.parametrize("seed", range(30))
def test_the_trail_agrees_with_a_survey_of_every_frame(seed):
    chance, game = random.Random(seed), Playthrough("id", Setup(Size(12, 9, 12), seed=seed), standard_rules)
    for _ in range(120):
        if game.index and (game.state.phase.is_over or chance.random() < 0.1):
            game.apply(Event(0, Kind.UNDO, steps=chance.randint(1, min(game.index, 3))))
        elif game.index < len(game.steps) and chance.random() < 0.3:
            game.apply(Event(0, Kind.REDO, steps=1))
        else:
            kind = chance.choice([Kind.OPEN, Kind.FLAG, Kind.FLAG, Kind.CHORD])
            game.apply(Event(0, kind, chance.randrange(9), chance.randrange(12)))
    record = game.record()
    assert bbbv_trail(record, standard_rules) == [
        bbbv_progress(frame.state) for frame in ReplayFrames.of(record, standard_rules).frames
    ]
