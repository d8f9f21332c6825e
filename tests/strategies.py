"""Hypothesis strategies for layouts and whole games."""

import random

from hypothesis import strategies as st

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import MOVES, TRAVEL, Event, Kind, Setup, new_id


@st.composite
def layouts(draw):
    """Layouts of any density, with and without holes. Long ones cross the engine's bands and words."""
    width, height = draw(st.sampled_from([(1, 1), (1, 7), (9, 1), (3, 3), (6, 5), (9, 8), (70, 3), (3, 70)]))
    weights = draw(st.sampled_from([(1, 0, 0), (20, 1, 0), (6, 1, 0), (6, 1, 2), (3, 0, 2), (1, 2, 1)]))
    dice = random.Random(draw(st.integers(0, 2**32)))
    rows = ["".join(dice.choices(".*-", weights, k=width)) for _ in range(height)]
    return rows if set("".join(rows)) != {"-"} else ["." * width] * height


@st.composite
def games(draw):
    """Games with every kind of event, on fixed and dealt boards."""
    dealt = st.builds(Setup, st.sampled_from([Size(5, 4, 4), Size(8, 8, 10)]), st.integers(-5, 2**62))
    game = Playthrough(new_id(), draw(dealt | layouts().map(Setup.fixed)), standard_rules)
    dice = random.Random(draw(st.integers(0, 2**32)))
    size = game.setup.size
    for _ in range(draw(st.integers(0, 40))):
        kind = dice.choice([*Kind, *[Kind.OPEN, Kind.MARK, Kind.UNDO, Kind.RESUME] * 4])
        event = Event(game.time_ms + dice.randrange(900) * (game.state.phase is Phase.PLAYING), kind)
        room = game.index if kind is Kind.UNDO else len(game.steps) - game.index
        if kind in MOVES:
            game.apply(event._replace(row=dice.randrange(size.height), col=dice.randrange(size.width)))
        elif kind not in TRAVEL:
            game.apply(event)
        elif room:
            game.apply(event._replace(steps=dice.randint(1, room)))
    return game


@st.composite
def mutations(draw, data):
    """Some bytes with a few stretches cut, changed or repeated."""
    dice = random.Random(draw(st.integers(0, 2**32)))
    junk = [
        b"",
        b"-1",
        b"9" * 30,
        b"1e999",
        b"null",
        b"true",
        b'"x"',
        b"[",
        b"]",
        b",",
        b"\xff",
        b"*",
        b"7",
        b"0.5",
    ]
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(data) + 1)
        stop = start + dice.choice([0, 1, 1, 1, 2, 8, len(data)])
        data = data[:start] + dice.choice([*junk, data[start:stop] * 2]) + data[stop:]
    return data
