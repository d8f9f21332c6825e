import random
from itertools import product

import pytest

from minesweeper_qt.core import Phase, from_layout
from minesweeper_qt.core.deal import deal
from minesweeper_qt.records import fewest_clicks, zini
from tests.shared_data import needs_data, rows_of

from .clicking import MOVES, played


def scattered(seed, width, height, symbols):
    draw = random.Random(seed)
    rows = ["".join(draw.choices(symbols, k=width)) for _ in range(height)]
    return ["." + rows[0][1:], *rows[1:]]


def shortest(layout):
    """Try every open, chord and true flag through the engine, breadth first."""
    cells = list(product(range(len(layout)), range(len(layout[0]))))
    states, seen, clicks = [from_layout(layout)], set(), 0
    while True:
        reached, clicks = [], clicks + 1
        for state, (row, col) in product(states, cells):
            covered = state.cells[row][col] == "U"
            action = "chord" if not covered else "flag" if layout[row][col] == "*" else "open"
            after = MOVES[action](state, row, col)
            if after.phase is Phase.VICTORY:
                return clicks
            if after is not state and (view := tuple(after.view())) not in seen:
                seen.add(view)
                reached.append(after)
        states = reached


@pytest.mark.parametrize(("width", "height", "boards"), [(3, 3, 20), (4, 3, 20), (6, 2, 12), (4, 4, 4)])
def test_a_route_on_a_tiny_board_is_as_short_as_an_exhaustive_search_finds(width, height, boards):
    layouts = [scattered(seed, width, height, "........**-"[: 10 + seed % 2]) for seed in range(boards)]
    assert [len(fewest_clicks(each)) for each in layouts] == [shortest(each) for each in layouts]
    assert any(action == "chord" for each in layouts for action, _, _ in fewest_clicks(each))


@pytest.mark.parametrize("symbols", [".", "." * 12 + "*", ".....*", "......*--", "..*", ".**"])
def test_every_click_of_a_route_does_something_and_the_last_one_wins(symbols):
    for seed in range(6):
        layout = scattered(seed, 4 + seed, 9 - seed, symbols)
        route = fewest_clicks(layout)
        assert played(from_layout(layout), route).phase is Phase.VICTORY
        assert len(route) <= zini(layout)


def test_a_route_is_plain_tuples_and_the_same_every_time():
    assert fewest_clicks(["...", ".*.", "..."]) == fewest_clicks(["...", ".*.", "..."])
    assert fewest_clicks([".*"]) == [("open", 0, 0)]
    assert fewest_clicks(["*"]) == []
    layout = deal(9, 9, 10, 3, 4, 4)
    assert fewest_clicks(layout) == fewest_clicks(layout)


@needs_data
def test_an_expert_route_wins_and_is_as_short_as_deep_chains():
    board = rows_of("routes.jsonl")[0]
    route = fewest_clicks(board["rows"])
    assert played(from_layout(board["rows"]), route).phase is Phase.VICTORY
    assert len(route) <= board["deep_chain"] < zini(board["rows"])


def test_the_largest_board_gets_a_route_and_a_larger_one_is_told_the_limit():
    assert fewest_clicks(["." * 200] * 50) == [("open", 0, 0)]
    with pytest.raises(ValueError, match="up to 100×100"):
        fewest_clicks(["." * 101] * 100)
