"""Saved games of Simon Tatham's Mines: lines of a key, a length and a value, with a line for each move."""

import re
from enum import Enum

from minesweeper_qt.core import Phase, State, chord, cycle_mark, from_layout, open_cell
from minesweeper_qt.core.problem import ProblemError, phrase

from ..content import BoardFile
from ..lines import TextLine
from . import tatham

_ENTRY = re.compile("([A-Z]+) *:([0-9]{1,9}):(.*)")
_MOVE = re.compile("([OFC])([0-9]{1,4}),([0-9]{1,4})")
_STATES = "MOVE", "SOLVE", "RESTART"  # each leads to one state of its undo history
_HEADING_LINES = 10


class TathamSaveFault(Enum):
    OTHER_PUZZLE = phrase("Problem", "This is a save of Simon Tatham’s {game}, and not of his Mines.")
    DAMAGED = phrase("Problem", "This save of Simon Tatham’s Mines is cut short or damaged.")
    UNDEALT = phrase("Problem", "This game was saved before its first click, so it holds no mines.")


def is_tatham_save(lines: list[TextLine]) -> bool:
    return any("SAVEFILE:41:Simon Tatham" in line.text[:200] for line in lines[:_HEADING_LINES])


def decode(lines: list[TextLine]) -> BoardFile:
    """Return the layout, and the position at which the game was saved."""
    matches = [match for line in lines if (match := _ENTRY.fullmatch(line.text))]
    entries = [(match[1], match[3]) for match in matches]
    fields, states = dict(entries), [entry for entry in entries if entry[0] in _STATES]
    if fields.get("GAME", "Mines") != "Mines":
        raise ProblemError(TathamSaveFault.OTHER_PUZZLE, game=fields["GAME"][:40])
    if fields.get("DESC", "").startswith("r"):
        raise ProblemError(TathamSaveFault.UNDEALT)
    if any(match[1] == "MOVE" and len(match[3]) != int(match[2]) for match in matches):
        raise ProblemError(TathamSaveFault.DAMAGED)  # what is left of a move may be another move
    size, position = fields.get("CPARAMS") or fields.get("PARAMS"), fields.get("STATEPOS", "")
    found = tatham.find(f"{size}:{fields.get('DESC')}")
    if not (found and re.fullmatch("[0-9]{1,7}", position) and 0 < int(position) <= len(states) + 1):
        raise ProblemError(TathamSaveFault.DAMAGED)
    blank = from_layout(found.layout)
    begun = open_cell(blank, *found.start) if found.start else blank
    state = blank if "PRIVDESC" in fields else begun  # a game from a typed ID begins with its start open
    for kind, moves in states[: int(position) - 1]:
        if kind == "SOLVE":  # which shows the mines, and leaves no position to go on from
            return BoardFile(found.layout, None, found.start)
        state = begun if kind == "RESTART" else _after(state, moves)
    return BoardFile(found.layout, None if state.phase is Phase.IDLE else tuple(state.view()), found.start)


def _after(state: State, moves: str) -> State:
    for move in moves.split(";"):
        if not (match := _MOVE.fullmatch(move)):
            raise ProblemError(TathamSaveFault.DAMAGED)
        row, col = int(match[3]), int(match[2])
        if match[1] == "F":
            state = cycle_mark(state, row, col, questions=False)
        else:
            state = (open_cell if match[1] == "O" else chord)(state, row, col)
    return state
