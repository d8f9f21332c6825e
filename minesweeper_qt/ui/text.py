"""Turning values and reason codes into words in the player's language."""

from typing import cast

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.limits import Size, level_of
from minesweeper_qt.core.pencil import mark_at
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    HIT_MINE,
    HOLE,
    NO_PENCIL,
    OTHER_MINE,
    PENCIL_MINE,
    QUESTION,
    WRONG_FLAG,
)
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.base import Remark
from minesweeper_qt.records.record import PENCIL, Event, Kind

translate = QCoreApplication.translate

APP_NAME = "Minesweeper Qt"
BETWEEN = "  ·  "  # short facts on one line

_LEVELS = {
    "beginner": phrase("Words", "Beginner"),
    "beginner9": phrase("Words", "Beginner 9×9"),
    "intermediate": phrase("Words", "Intermediate"),
    "expert": phrase("Words", "Expert"),
}
_DIFFICULTIES = {
    "easy": phrase("Words", "Easy"),
    "normal": phrase("Words", "Normal"),
    "hard": phrase("Words", "Hard"),
}
_SYMBOLS = {
    COVERED: phrase("Words", "covered"),
    FLAG: phrase("Words", "flag"),
    QUESTION: phrase("Words", "question mark"),
    HOLE: phrase("Words", "no cell"),
    HIT_MINE: phrase("Words", "exploded mine"),
    OTHER_MINE: phrase("Words", "mine"),
    WRONG_FLAG: phrase("Words", "wrong flag"),
    "0": phrase("Words", "empty"),
}


def app_title() -> str:
    return translate("Words", "Minesweeper Qt")


def say(problem: ProblemError) -> str:
    details = {name: say(v) if isinstance(v, ProblemError) else v for name, v in problem.details.items()}
    return translate("Problem", problem.reason.value).format(**details)


def tooltip(text: str) -> str:
    """Keep a tooltip plain: Qt would take text that looks like markup for markup."""
    return "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</qt>" if text else ""


def cell_name(row: int, col: int) -> str:
    return translate("Words", "Row {row}, column {col}").format(row=row + 1, col=col + 1)


def symbol_name(symbol: str) -> str:
    return translate("Words", _SYMBOLS[symbol]) if symbol in _SYMBOLS else symbol


def size_name(size: Size) -> str:
    mines = translate("Words", "%n mine(s)", "", size.mines)
    return translate("Words", "{width}×{height}, {mines}").format(
        width=size.width, height=size.height, mines=mines
    )


def board_name(mode: str, size: Size) -> str:
    level = level_of(size)
    name = translate("Words", _LEVELS[level]) if level else size_name(size)
    return translate("Words", mode_named(mode).title).format(
        board=name, **mode_named(mode).title_fields(size)
    )


def difficulty_name(difficulty: str) -> str:
    return translate("Words", _DIFFICULTIES[difficulty])


def remark_text(remark: Remark) -> str:
    fields = {
        name: seconds(cast(int, value)) if name.endswith("_ms") else value
        for name, value in remark.fields.items()
    }
    return translate("Words", remark.text).format(**fields)


def pencil_name(mark: str) -> str:
    """Return what is said of a cell's pencil mark, which is nothing if it has none."""
    if mark == NO_PENCIL:
        return ""
    return translate("Board", "supposed mine") if mark == PENCIL_MINE else translate("Board", "supposed safe")


def pencil_outcome(stroke: Event, state: State) -> str:
    """Say what the pencil did, by the state that it led to."""
    if stroke.kind is Kind.RUB_OUT:
        return translate("Moves", "All pencil marks rubbed out")
    return pencil_name(mark_at(state.pencil, stroke.row, stroke.col)) or translate("Moves", "rubbed out")


def pencil_title(stroke: Event, state: State, place: str) -> str:
    outcome = pencil_outcome(stroke, state)
    if stroke.kind is Kind.RUB_OUT:
        return outcome
    return translate("Moves", "{place}: {mark}").format(place=place, mark=outcome)


def move_title(move: Event, state: State) -> str:
    """Name a move by the state that it led to, counting rows and columns from 1 as players do."""
    if move.kind in PENCIL:
        return pencil_title(move, state, cell_name(move.row, move.col))
    if move.kind is Kind.OPEN:
        text = translate("Moves", "Open row {row}, column {col}")
    elif move.kind is Kind.CHORD:
        text = translate("Moves", "Chord row {row}, column {col}")
    elif move.kind is Kind.FLAG_AROUND:
        text = translate("Moves", "Flag around row {row}, column {col}")
    elif state.cells[move.row][move.col] == FLAG:
        text = translate("Moves", "Flag row {row}, column {col}")
    elif state.cells[move.row][move.col] == QUESTION:
        text = translate("Moves", "Question row {row}, column {col}")
    else:
        text = translate("Moves", "Unmark row {row}, column {col}")
    text = text.format(row=move.row + 1, col=move.col + 1)
    if state.phase is Phase.DEFEAT:
        return translate("Moves", "{move}: mine!").format(move=text)
    if state.phase is Phase.VICTORY:
        return translate("Moves", "{move}: cleared!").format(move=text)
    return text


def seconds(time_ms: int) -> str:
    """Return a time to hundredths. It is cut and not rounded, to agree with the clock."""
    return translate("Words", "{seconds} s").format(seconds=f"{time_ms // 1000}.{time_ms % 1000 // 10:02}")


def minutes(time_ms: int) -> str:
    return f"{time_ms // 60_000}:{time_ms // 1000 % 60:02}"


def percent(share: float) -> str:
    return translate("Words", "{number} %").format(number=round(share * 100))


def share_text(share: float) -> str:
    """Return a percentage that reads 0 or 100 only when it is exactly that."""
    return percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def number(value: int) -> str:
    return QLocale().toString(value)


def moment(timestamp: float) -> str:
    return QDateTime.fromSecsSinceEpoch(int(timestamp)).toString("yyyy-MM-dd HH:mm")
