"""Every mode, held to the same promises."""

from datetime import date
from itertools import product

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats import save
from minesweeper_qt.modes import MODES, follow, mode_named, rules_of
from minesweeper_qt.modes.challenge import challenge_setup
from minesweeper_qt.modes.daily import daily_setup, deal_daily
from minesweeper_qt.modes.guided import guided_setup
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Record, new_id
from minesweeper_qt.records.replay_frames import ReplayFrames
from tests.knowledge.playing import study_on


def setup_in(key):
    if key == "daily":
        return daily_setup(deal_daily(date(2027, 1, 11)), is_first=True)
    if key == "guided":
        return guided_setup()
    mode = mode_named(key)
    if key == "challenge":
        return challenge_setup(("..*", "...", "*.."), (0, 0), 1500)
    return (
        mode.new_setup(Size(6, 5, 6), seed=3) if mode.has_levels else setup_of(study_on("AbC", "def", "ghI"))
    )


@pytest.mark.parametrize("key", MODES)
def test_a_save_and_a_replay_agree_with_live_play(key):
    setup = setup_in(key)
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
    record = Record(setup_in("lesson"), (Event(0, Kind.OPEN, 0, 0),))
    assert ReplayFrames.of(record, rules_of(record.setup)).frames[-1].state.phase is Phase.PLAYING
