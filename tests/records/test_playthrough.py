import pytest
from hypothesis import given

from minesweeper_qt.core import Phase, resume
from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import follow, mode_named
from minesweeper_qt.records.counts import Clicks
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.summary import Bbbv, Result
from tests.standings import is_assisted
from tests.strategies import games

LAYOUT = ("...*.", "...*.", "...*.")
FIRST = Event(0, Kind.OPEN, 0, 0, layout=LAYOUT)
FINISH = [Event(5000, Kind.OPEN, row, 4) for row in range(3)]


def played(*events, size=None):
    return follow(Record(Setup(size or Size(5, 3, 3), seed=1), events))


@given(games())
def test_undoing_everything_and_redoing_it_is_an_identity(game):
    state, index = resume(game.state), game.index
    if index:
        game.apply(Event(game.time_ms, Kind.UNDO, steps=index))
        assert game.state == game.setup.start()
        game.apply(Event(game.time_ms, Kind.REDO, steps=index))
    assert resume(game.state) == state


def test_wasted_clicks_are_counted_but_make_no_step():
    wasted = (
        Event(1, Kind.OPEN, 0, 0),
        Event(2, Kind.FLAG, 0, 0),
        Event(3, Kind.CHORD, 1, 2),
        Event(4, Kind.MISS),
    )
    game = played(FIRST, *wasted)
    assert (game.counts.clicks, len(game.steps), game.counts.no_flag) == (
        Clicks(left=3, right=1, chord=1),
        1,
        True,
    )


def test_undoing_a_mark_is_free_but_undoing_an_open_is_assisted_for_good():
    game = played(FIRST, Event(1, Kind.FLAG, 0, 3), Event(2, Kind.UNDO, steps=1))
    assert not is_assisted(game)
    game.apply(Event(3, Kind.UNDO, steps=1))
    game.apply(Event(3, Kind.REDO, steps=1))
    assert is_assisted(game)


@pytest.mark.parametrize("kind", [Kind.HINT, Kind.ODDS, Kind.EXPORT, Kind.COPY])
def test_a_win_with_help_does_not_rank(kind):
    assert mode_named("classic").summarise(played(FIRST, *FINISH), Bbbv(4, 4)).ranked
    assert not mode_named("classic").summarise(played(FIRST, Event(1, kind), *FINISH), Bbbv(4, 4)).ranked


def test_looking_back_through_a_won_game_keeps_its_rank():
    game = played(FIRST, *FINISH, Event(5000, Kind.UNDO, steps=3), Event(6000, Kind.EXPORT))
    assert mode_named("classic").summarise(game, Bbbv(4, 4)).ranked


def test_a_loss_undone_and_then_won_is_still_a_loss():
    game = played(FIRST, Event(900, Kind.OPEN, 0, 3), Event(900, Kind.UNDO, steps=1), *FINISH)
    summary = mode_named("classic").summarise(game, Bbbv(1, 4))
    assert (game.state.phase, summary.result, summary.time_ms, summary.ranked) == (
        Phase.VICTORY,
        Result.LOST,
        900,
        False,
    )


@pytest.mark.parametrize(
    ("level", "least"), [("beginner", 2), ("beginner9", 2), ("intermediate", 30), ("expert", 100)]
)
def test_a_trivial_board_sets_no_best_time(level, least):
    game = played(Event(0, Kind.OPEN, 0, 0), size=LEVELS[level])
    for row, text in enumerate(game.state.layout()):
        for col in (col for col, symbol in enumerate(text) if symbol == "."):
            game.apply(Event(10, Kind.OPEN, row, col))
    assert [
        mode_named("classic").summarise(game, Bbbv(bbbv, bbbv)).ranked for bbbv in (least - 1, least)
    ] == [False, True]


def test_each_deal_in_a_log_carries_its_layout():
    game = played(Event(0, Kind.OPEN, 0, 0), Event(7, Kind.UNDO, steps=1), Event(7, Kind.OPEN, 2, 4))
    assert game.events[0].layout != game.events[2].layout == tuple(game.state.layout())


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (Event(5, Kind.PAUSE), "time runs backwards at event 2"),
        (Event(10, Kind.UNDO, steps=2), "missing move"),
        (Event(10, Kind.REDO, steps=1), "missing move"),
        (Event(10, Kind.UNDO, steps=0), "missing move"),
        (Event(10, Kind.OPEN, 0, 4, layout=LAYOUT), "already laid"),
        (Event(10, Kind.OPEN, 3, 0), "off the 5×3 board"),
    ],
)
def test_an_event_that_makes_no_sense_is_refused_and_changes_nothing(event, message):
    game = played(FIRST._replace(time_ms=10))
    before = game.record(), game.state, game.counts.clicks
    with pytest.raises(ProblemError, match=message):
        game.apply(event)
    assert (game.record(), game.state, game.counts.clicks) == before
