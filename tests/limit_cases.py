"""Files that are simple to make, but costly to read. Each function takes how many times it repeats."""

import json
import random

from minesweeper_qt.core import new_game, open_cell

SIDE = 1000
ONE_MINE = ["." * SIDE] * (SIDE - 1) + ["." * (SIDE - 1) + "*"]


def save_of(events, **fields):
    """Return a save of 1000×1000 with a log that is given as the text of each event."""
    header = {"format": "minesweeper-qt save", "version": 1, "id": "0" * 32, "elapsed_ms": 10**9}
    header |= {"mode": "classic", "known": False, "width": SIDE, "height": SIDE, "mines": 1000, "seed": 1}
    return f'{json.dumps(header | fields)[:-1]}, "events": [{",".join(events)}]}}'.encode()


def fixed_save(layout, events):
    size = {"width": len(layout[0]), "height": len(layout), "mines": "".join(layout).count("*")}
    return save_of(events, layout=layout, **size)


def rawvf_of(layout, lines):
    header = f"RawVF_Version: Rev6\nWidth: {len(layout[0])}\nHeight: {len(layout)}\nBoard:"
    return "\n".join([header, *(row.replace(".", "0") for row in layout), "Events:", *lines]).encode()


def move(kind, row, col):
    return f'[0,"{kind}",{row},{col}]'


def undo(steps=1):
    return f'[0,"undo",{steps}]'


def flag_moves(count):
    return [move("flag", *divmod(place, SIDE)) for place in range(count)]


def deals(count):
    return save_of(event for col in range(count) for event in (move("open", 500, col % SIDE), undo()))


def small_deals(count):
    return save_of([move("open", 0, 0), undo()] * count, width=10, height=1, mines=1)


def floods(count):
    return fixed_save(ONE_MINE, [move("open", 0, 0), undo()] * count)


def corridor_floods(count):
    top, bottom = ("...-" * (SIDE // 4), ".-.." * (SIDE // 4))
    layout = [top, *[".-" * (SIDE // 2)] * (SIDE - 2), bottom]
    return fixed_save(layout, [move("open", 0, 0), undo()] * count)


def chords(count):
    start = [move("open", 1, 1), move("flag", 0, 0)]
    return fixed_save(["*...*", ".....", "....*", "*.*.*"], start + [move("chord", 1, 1), undo()] * count)


def flags(count):
    return fixed_save(ONE_MINE, flag_moves(count))


def whole_history_travel(count):
    return fixed_save(ONE_MINE, flag_moves(count) + [undo(count), f'[0,"redo",{count}]'] * count)


def cleared_rows(count):
    """A game at Expert's density, played from the top: every mine flagged, every covered cell opened."""
    state = open_cell(new_game(SIDE, SIDE, 206_250, seed=1), 0, 0)
    layout = state.layout()
    events = [json.dumps([0, "open", 0, 0, layout])]
    for row in range(count):
        for col in range(SIDE):
            if layout[row][col] == "*":
                events.append(move("flag", row, col))
            elif state.cells[row][col] == "U":
                events.append(move("open", row, col))
                state = open_cell(state, row, col)
    return save_of(events, mines=state.mines)


def early_right_clicks(count):
    clicks = ["0 rc (8 8)", "0 rr (8 8)"] * count
    return rawvf_of(ONE_MINE, [*clicks, "1 lc (8 8)", "1 lr (8 8)"])


def replayed_flags(count):
    cells = random.Random(1).sample(range(SIDE * SIDE), count)
    places = (f"({cell % SIDE * 16} {cell // SIDE * 16})" for cell in cells)
    return rawvf_of(ONE_MINE, (f"0 {signal} {place}" for place in places for signal in ("rc", "rr")))


def empty_events(count):
    return save_of(["[]"] * count)


def form_feeds(count):
    return b"1\f" * count


def accents(count):
    """Two kinds of combining accent, in the order that normalizing must reverse."""
    return ("1" + "\u0301" * 19_000 + "\u0316" * 19_000 + "\n").encode() * count
