import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import follow
from minesweeper_qt.records import playthrough
from minesweeper_qt.records.log_limits import MAX_MS
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.replay_frames import ReplayFrames

BOARD = Setup.fixed(["...*.", "...*.", "...*."])
OPEN, FLAG, UNDO = Event(0, Kind.OPEN, 0, 0), Event(0, Kind.FLAG, 0, 3), Event(0, Kind.UNDO, steps=1)
REDO, AROUND = Event(0, Kind.REDO, steps=1), Event(0, Kind.FLAG_AROUND, 1, 2)


@pytest.mark.parametrize(
    ("setup", "events", "length"),
    [
        (BOARD, [OPEN, FLAG, FLAG, OPEN], 4),
        (BOARD, [OPEN, UNDO, REDO, UNDO, REDO], 5),
        (BOARD, [FLAG, UNDO, FLAG], 3),
        (BOARD, [OPEN, AROUND, AROUND], 1 + 3 + 1),
        (BOARD, [OPEN, UNDO, FLAG], 3 + 6 * 3),
        (Setup.fixed([".-" * 8, "." * 16, ".-" * 8]), [OPEN, UNDO, OPEN], 3 + 6 * 3 + 17 // 8),
        (Setup(Size(1000, 1000, 200_000), seed=1), [OPEN], 1 + 16 + 1000 + 15_625),
    ],
)
def test_only_deals_several_flags_and_replaced_opens_count_as_more_than_one_event(setup, events, length):
    assert follow(Record(setup, tuple(events))).length == length


@pytest.mark.parametrize("event", [FLAG, OPEN, UNDO, Event(0, Kind.MISS)])
def test_a_full_log_refuses_a_click_and_changes_nothing(monkeypatch, event):
    monkeypatch.setattr(playthrough, "MAX_EVENTS", 2)
    game = follow(Record(BOARD, (OPEN, FLAG)))
    before = game.record(), game.state, game.counts.clicks, game.index
    with pytest.raises(ProblemError, match="holds up to 2 events"):
        game.apply(event)
    assert (game.record(), game.state, game.counts.clicks, game.index) == before


def test_a_move_that_has_no_room_to_replace_an_open_leaves_it_to_be_redone(monkeypatch):
    monkeypatch.setattr(playthrough, "MAX_EVENTS", 20)
    game = follow(Record(BOARD, (OPEN, UNDO)))
    with pytest.raises(ProblemError, match="too long"):
        game.apply(FLAG)
    game.apply(REDO)
    assert (game.state.view(), game.counts.clicks, game.length) == (["002UU", "003UU", "002UU"], (1, 0, 0), 3)


def test_a_full_game_can_still_be_paused(monkeypatch):
    monkeypatch.setattr(playthrough, "MAX_EVENTS", 1)
    game = follow(Record(BOARD, (OPEN, Event(5, Kind.PAUSE))))
    assert (game.state.phase, game.events) == (Phase.PAUSED, [OPEN])


def test_a_replay_stops_at_the_same_limit(monkeypatch):
    monkeypatch.setattr(playthrough, "MAX_EVENTS", 50)
    with pytest.raises(ProblemError, match="too long"):
        ReplayFrames.of(Record(BOARD, (OPEN, UNDO) * 5), playthrough.standard_rules)


def test_play_time_stands_still_at_its_limit():
    game = follow(Record(BOARD, (OPEN, FLAG._replace(time_ms=MAX_MS + 5))))
    assert (game.time_ms, game.record(MAX_MS + 9).elapsed_ms) == (MAX_MS, MAX_MS)


def test_running_out_of_memory_is_reported_as_a_problem():
    def rules(state, move):
        raise MemoryError

    with pytest.raises(ProblemError, match="not enough memory"):
        Playthrough.of(Record(BOARD, (OPEN, FLAG)), rules)
