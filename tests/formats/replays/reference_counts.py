"""A model of how RAWVF's reference parser, `parser_raw.c`, plays a file and counts its clicks.

It differs from our reader: it ignores a release off the board, and with question marks on, a right click
on a flag leaves a bare cell.
"""

import re

from minesweeper_qt.core import Phase, chord, cycle_mark, from_layout, open_cell


def counted_by_reference(text):
    """Return the left, right and chord clicks, and the State at the end."""
    board, events = text.partition("Board:\n")[2].split("Events:\n")
    state = from_layout(board.replace("0", ".").split())
    down, clicks = set(), {"left": 0, "right": 0, "chord": 0}
    has_chorded = has_flagged = False
    for action, x, y in re.findall(r" ([lrm][cr]) .*\((\d+) (\d+)\)", events):
        cell, (button, edge) = (int(y) // 16, int(x) // 16), action
        is_on = cell[0] < state.height and cell[1] < state.width
        if edge == "c":
            if button == "m":
                down, has_chorded, has_flagged = set(), False, False
            if "m" not in down:
                down.add(button)
            if down == {"r"} == {button} and is_on and not state.cells[cell[0]][cell[1]].isdigit():
                state, has_flagged, has_chorded = cycle_mark(state, *cell, questions=False), True, False
                clicks["right"] += 1
        elif button in down:
            down.remove(button)
            if is_on and (down or button == "m"):
                state = chord(state, *cell)
                clicks["chord"] += 1
            elif is_on and button == "l" and not has_chorded:
                state = open_cell(state, *cell)
                clicks["left"] += 1
            elif is_on and button == "r":
                clicks["right"] += not (has_flagged or has_chorded)
            has_chorded = bool(down) and (is_on or button == "r")
            has_flagged &= button != "r"
        if state.phase in (Phase.VICTORY, Phase.DEFEAT):
            break
    return tuple(clicks.values()), state
