"""The first open and the flood, against the same work done in the plain way."""

import random
import tracemalloc
from collections import deque

from minesweeper_qt.core import from_layout, new_game, open_cell

from .harness import Result, ms, side_by_side

AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
SIDE = 1000
MIDDLE = SIDE // 2


def plain_counts(side, mines):
    counts = [[0] * side for _ in range(side)]
    for row, col in mines:
        for down, across in AROUND:
            if 0 <= row + down < side and 0 <= col + across < side:
                counts[row + down][col + across] += 1
    return counts


def plain_flood(counts, opened, row, col):
    side, queue = len(counts), deque([(row, col)])
    opened[row][col] = True
    while queue:
        row, col = queue.popleft()
        if counts[row][col] == 0:
            for down, across in AROUND:
                r, c = row + down, col + across
                if 0 <= r < side and 0 <= c < side and not opened[r][c]:
                    opened[r][c] = True
                    queue.append((r, c))


def plain_first_open(side, mines, seed):
    """Return the share of the board that opens."""
    middle = side // 2
    spared = {(middle + down) * side + middle + across for down, across in [(0, 0), *AROUND]}
    drawn = [
        index for index in random.Random(seed).sample(range(side * side), mines + 9) if index not in spared
    ]
    opened = [[False] * side for _ in range(side)]
    plain_flood(plain_counts(side, [divmod(index, side) for index in drawn[:mines]]), opened, middle, middle)
    return sum(map(sum, opened)) / side**2


def first_open(side, mines, seed):
    state = open_cell(new_game(side, side, mines, seed), side // 2, side // 2)
    return 1 - (state.safe_left + mines) / side**2


def widest(opener, mines):
    """Return the seed, of a few, whose first open floods furthest, so that both sides do like work."""
    return max(range(3), key=lambda seed: opener(SIDE, mines, seed))


def corridors():
    """Yield one-cell corridors between walls of holes, and a corridor of single zeros between mines."""
    walls = ["-" * (SIDE - 1) + ".", "." + "-" * (SIDE - 1)]
    rows = [walls[row // 2 % 2] if row % 2 else "." * SIDE for row in range(SIDE)]
    yield "across", rows
    yield "down", ["".join(column) for column in zip(*rows, strict=True)]
    spiral = [["-"] * SIDE for _ in range(SIDE)]
    row, col, down, across = 0, 0, 0, 1
    for length in [SIDE - 1, *(length for length in range(SIDE - 1, 0, -2) for _ in range(2))]:
        for _ in range(length):
            spiral[row][col] = "."
            row, col = row + down, col + across
        down, across = across, -down
    yield "in a spiral", ["".join(line) for line in spiral]
    walls = ["*" * (SIDE - 3) + "...", "..." + "*" * (SIDE - 3)]
    rows = [walls[row // 4 % 2] if row % 4 == 3 else "." * SIDE for row in range(SIDE)]
    yield "down, between mines", ["".join(column) for column in zip(*rows, strict=True)]


def first_open_result(mines):
    ours_seed, plain_seed = widest(first_open, mines), widest(plain_first_open, mines) if mines < 10**5 else 0
    share = first_open(SIDE, mines, ours_seed)
    ours, plain = side_by_side(
        lambda: first_open(SIDE, mines, ours_seed),
        lambda: plain_first_open(SIDE, mines, plain_seed),
        rounds=3,
    )
    needed = 10 if share > 0.5 else 1
    work = f"First open, 1000×1000, {mines:,} mines ({share:.0%} opens)".replace("%", " %")
    return Result(
        work,
        f"{ms(ours)} against {ms(plain)}: {plain / ours:.1f}× faster",
        f"at least {needed}×",
        plain >= needed * ours,
    )


def corridor_result(name, layout):
    start = from_layout(layout)
    counts = plain_counts(
        SIDE, [(r, c) for r, text in enumerate(layout) for c, symbol in enumerate(text) if symbol == "*"]
    )
    covers = [[[symbol == "-" for symbol in text] for text in layout] for _ in range(3)]
    assert open_cell(start, 0, 0).safe_left < 0.01 * start.safe_left
    ours, plain = side_by_side(
        lambda: open_cell(start, 0, 0), lambda: plain_flood(counts, covers.pop(), 0, 0), rounds=3
    )
    return Result(
        f"Flood of a corridor winding {name}",
        f"{ms(ours)} against {ms(plain)}: {plain / ours:.1f}× faster",
        "at least 1×",
        ours <= plain,
    )


def run():
    yield from map(first_open_result, [1000, 50_000, 90_000, 150_000, 999_000])
    (took,) = side_by_side(lambda: first_open(100, 1500, 1), rounds=21)
    tracemalloc.start()
    first_open(100, 1500, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Result(
        "First open, 100×100, 1,500 mines",
        f"{ms(took)}, {peak / 1000:.0f} KB",
        "guide: 5 ms, 1 MB",
        took < 0.005 and peak < 10**6,
    )
    for name, layout in corridors():
        yield corridor_result(name, layout)
