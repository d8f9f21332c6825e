"""Minegauler's `.mgb`: a JSON object with the board's size and an `[x, y]` pair for each mine."""

import json
import re
from enum import Enum
from typing import Any

from minesweeper_qt.core.limits import MAX_SIDE, check_sides
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE

from ..content import BoardFile

_KEY = re.compile(r"[\"'“](?:mine_coords|[xy]_size|per_cell)[\"'”]{1,2}\s*+:")
_USUAL_REACH = 8, "normal"  # how many neighbours a number counts


class MinegaulerFault(Enum):
    JSON = phrase("Problem", "The Minegauler board is damaged: it is not valid JSON near line {line}.")
    FIELD = phrase("Problem", "The Minegauler board is damaged: “{name}” is missing or wrong.")
    OFF_BOARD = phrase(
        "Problem", "The Minegauler board is damaged: the mine at x {x}, y {y} is off the board."
    )
    SEVERAL_TO_A_CELL = phrase(
        "Problem", "This Minegauler board allows several mines in a cell, a variant that this game lacks."
    )
    SPLIT_CELL = phrase("Problem", "This Minegauler board has split cells, a variant that this game lacks.")
    OTHER_RULES = phrase(
        "Problem", "This Minegauler board has “{name}” set to {value}, a variant that this game lacks."
    )
    OLD = phrase("Problem", "This board is from an early Minegauler, whose files cannot be read.")


def is_mgb(text: str) -> bool:
    return "{" in text and bool(_KEY.search(text))


def decode(text: str) -> BoardFile:
    fields = _parse(text)
    _check_rules(fields)
    width, height = _number(fields, "x_size"), _number(fields, "y_size")
    check_sides(width, height)
    mines = fields.get("mine_coords")
    if not isinstance(mines, list):
        raise ProblemError(MinegaulerFault.FIELD, name="mine_coords")
    rows = [[SAFE] * width for _ in range(height)]
    for mine in mines:
        if not isinstance(mine, list) or [type(number) for number in mine] != [int, int]:
            raise ProblemError(MinegaulerFault.FIELD, name="mine_coords")
        x, y = mine
        if not (0 <= x < width and 0 <= y < height):
            raise ProblemError(MinegaulerFault.OFF_BOARD, x=x, y=y)
        if rows[y][x] == MINE:
            raise ProblemError(MinegaulerFault.SEVERAL_TO_A_CELL)
        rows[y][x] = MINE
    return BoardFile(tuple(map("".join, rows)))


def _parse(text: str) -> dict[str, Any]:
    """Read the object, whatever a chat has put around it."""
    if text.count("[") > MAX_SIDE**2 + 1:  # which would be slow to parse
        raise ProblemError(MinegaulerFault.FIELD, name="mine_coords")
    start = text.index("{")
    try:
        fields: dict[str, Any] = json.loads(text[start : text.rfind("}") + 1 or None])
    except (ValueError, RecursionError) as error:
        line = text.count("\n", 0, start) + getattr(error, "lineno", 1)
        raise ProblemError(MinegaulerFault.JSON, line=line) from error
    return fields


def _check_rules(fields: dict[str, Any]) -> None:
    if "dims" in fields and "x_size" not in fields:
        raise ProblemError(MinegaulerFault.OLD)
    if fields.get("type") == "split_cell":
        raise ProblemError(MinegaulerFault.SPLIT_CELL)
    for name, usual in ("type", ("regular",)), ("reach", _USUAL_REACH):
        if (value := fields.get(name, usual[0])) not in usual:
            raise ProblemError(MinegaulerFault.OTHER_RULES, name=name, value=str(value)[:40])
    if "per_cell" in fields and _number(fields, "per_cell") > 1:
        raise ProblemError(MinegaulerFault.SEVERAL_TO_A_CELL)


def _number(fields: dict[str, Any], name: str) -> int:
    if type(value := fields.get(name)) is not int:  # not isinstance, to which True is an int
        raise ProblemError(MinegaulerFault.FIELD, name=name)
    return value
