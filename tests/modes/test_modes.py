"""Every mode, held to the same promises."""

import sys
from itertools import product

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.formats import save
from minesweeper_qt.modes import FAMILIES, MODES, follow, mode_named, rules_of
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Record, new_id
from minesweeper_qt.records.replay_frames import ReplayFrames


class TrialMode(GameMode):
    """The least that a mode can be: no levels, no details and no rules of its own."""

    key = name = "trial"
    in_statistics = False


@pytest.fixture(autouse=True)
def _trial_mode(monkeypatch):
    monkeypatch.setitem(sys.modules, "minesweeper_qt.modes.trial", sys.modules[__name__])
    monkeypatch.setitem(MODES, "trial", "trial.TrialMode")


@pytest.mark.parametrize("key", [*MODES, "trial"])
def test_a_save_and_a_replay_agree_with_live_play(key):
    setup = mode_named(key).example()
    game, shown = Playthrough(new_id(), setup, rules_of(setup)), []
    for time_ms, (row, col) in enumerate(product(range(setup.size.height), range(setup.size.width))):
        search = mode_named(key).mines_for(game.state, Move(Kind.OPEN, row, col))
        game.apply(Event(time_ms, Kind.OPEN, row, col, layout=(search and tuple(search.work())) or None))
        shown.append(game.state.view())
    record = save.decode(save.encode(game.record()))
    frames = ReplayFrames.of(record, rules_of(record.setup)).frames
    assert (mode_named(key).key, record.setup) == (key, setup)
    assert [frame.state.view() for frame in frames[1:]] == shown
    assert follow(record).state == game.state


def test_a_replay_of_a_study_goes_on_after_a_hit():
    record = Record(mode_named("lesson").example(), (Event(0, Kind.OPEN, 0, 0),))
    assert ReplayFrames.of(record, rules_of(record.setup)).frames[-1].state.phase is Phase.PLAYING


def test_the_command_line_offers_one_mode_of_each_family():
    assert {"classic", "no-guess", "fair", "strict"} <= set(FAMILIES)
    assert [key for key in FAMILIES if mode_named(key).difficulty] == ["no-guess"]
