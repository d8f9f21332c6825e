import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.records import zini
from tests.shared_data import needs_data, rows_of


def plain_zini(layout, human):
    """Follow the definition word for word, working every premium out afresh before each click."""
    rows = Minefield.of(layout).rows
    width, height = len(rows[0]), len(rows)
    symbols = {(r, c): rows[r][c] for c in range(width) for r in range(height) if rows[r][c] != "-"}
    around = {
        cell: [near for near in neighbours(*cell, width, height) if near in symbols] for cell in symbols
    }
    safe = [cell for cell in symbols if symbols[cell] != "*"]
    opened, flags, clicks = set(), set(), 0

    def spread(cell, found):
        if cell not in found:
            found.add(cell)
            for near in around[cell] if symbols[cell] == "0" else ():
                spread(near, found)
        return found

    on_rim = {cell for cell in safe if symbols[cell] != "0" and any(symbols[n] == "0" for n in around[cell])}
    units = {cell: frozenset(spread(cell, set())) for cell in safe if cell not in on_rim}

    def unflagged(cell):
        return {near for near in around[cell] if symbols[near] == "*"} - flags

    def premium(cell):
        pending = {units[near] for near in (cell, *around[cell]) if near in units and near not in opened}
        return len(pending) - len(unflagged(cell)) - 1 - (cell not in opened)

    for cell in safe if human else ():
        if symbols[cell] == "0" and cell not in opened:
            clicks += 1
            spread(cell, opened)
    while len(opened) < len(safe):
        best = max((cell for cell in safe if cell in opened or not human), key=premium, default=None)
        if best is not None and premium(best) >= 0:
            clicks += (best not in opened) + len(unflagged(best)) + 1
            flags |= unflagged(best)
            for cell in {best, *around[best]} - flags:
                spread(cell, opened)
        else:
            clicks += 1
            spread(next(cell for cell in units if cell not in opened), opened)
    return clicks


@pytest.mark.parametrize(
    ("layout", "greedy", "human"),
    [
        (["...", ".*.", "..."], 5, 6),  # human ZiNi must begin in a corner, which costs a chord
        (["..", ".."], 1, 1),
        (["**"], 0, 0),
        ([".-.", "-*-"], 2, 2),
    ],
)
def test_small_boards(layout, greedy, human):
    assert (zini(layout), zini(layout, human=True)) == (greedy, human)


@given(
    st.integers(1, 7).flatmap(
        lambda width: st.lists(
            st.lists(st.sampled_from(".......**-"), min_size=width, max_size=width), min_size=1, max_size=7
        )
    ),
    st.booleans(),
)
def test_it_is_what_the_definition_gives_with_holes_too(rows, human):
    layout = ["".join(row) for row in rows] + ["." * len(rows[0])]
    assert zini(layout, human) == plain_zini(layout, human)


def test_the_largest_board_gets_one_and_a_larger_is_refused_by_name():
    assert zini(["*" * 255 + "."] + ["*" * 256] * 255) == 1
    with pytest.raises(ValueError, match="256×256"):
        zini(["." * 257] * 256)


@needs_data
def test_it_agrees_with_ms_toollib_on_every_reference_layout():
    cases = rows_of("zini.jsonl")
    found = [(zini(case["rows"]), zini(case["rows"], human=True)) for case in cases]
    assert (len(cases), found) == (120, [(case["zini"], case["hzini"]) for case in cases])
