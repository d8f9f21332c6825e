import random

from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_qt.core import cycle_mark, from_layout, new_game, open_cell
from minesweeper_qt.records import BoardMetrics, board_metrics
from minesweeper_qt.records.metrics import bbbv_progress, bbbv_rate
from tests.core.plain_model import PlainGame
from tests.shared_data import needs_data, rows_of
from tests.strategies import layouts


def groups(model, cells):
    found, left = [], set(cells)
    while left:
        group, edge = set(), {left.pop()}
        while edge:
            group |= edge
            edge = {other for cell in edge for other in model.around(cell)} & left
            left -= edge
        found.append(group)
    return found


@settings(max_examples=200)
@given(layouts(), st.integers(0, 2**32))
def test_the_metrics_agree_with_their_definitions(layout, seed):
    model, state, dice = PlainGame(layout), from_layout(layout), random.Random(seed)
    safe = sorted(model.cells - model.mines)
    zeros = {cell for cell in safe if model.number(cell) == 0}
    isolated = {cell for cell in safe if cell not in zeros and not model.around(cell) & zeros}
    openings = groups(model, zeros)
    bbbv = len(openings) + len(isolated)
    assert board_metrics(layout) == BoardMetrics(bbbv, len(openings), len(groups(model, isolated)))
    for cell in dice.sample(safe, min(len(safe), 7)):
        state = dice.choice([open_cell, cycle_mark])(state, *cell)
    opened = {(row, col) for row, col in safe if state.cells[row][col].isdigit()}
    assert bbbv_progress(state) == (sum(group <= opened for group in openings) + len(isolated & opened), bbbv)


def test_a_small_board_has_its_metrics():
    assert board_metrics(["..*.*.", "..****"]) == BoardMetrics(bbbv=3, openings=1, islands=2)


def test_an_undealt_board_has_no_3bv_and_a_one_click_win_no_rate():
    assert bbbv_progress(new_game(8, 8, 10, 1)) == (0, 0)
    assert (bbbv_rate(1, 0), bbbv_rate(30, 12_000)) == (None, 2.5)


@needs_data
def test_every_reference_layout_has_its_stated_metrics():
    boards = rows_of("metrics.jsonl")
    assert len(boards) == 60
    for board in boards:
        assert board_metrics(board["rows"]) == BoardMetrics(
            board["bbbv"], board["openings"], board["islands"]
        )
