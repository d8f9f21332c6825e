"""Turning values and reason codes into words in the player's language."""

from PySide6.QtCore import QCoreApplication, QDateTime

from ..core.limits import Size, level_of
from ..core.problem import ProblemError, phrase
from ..core.symbols import COVERED, FLAG, HIT_MINE, HOLE, OTHER_MINE, QUESTION, WRONG_FLAG
from ..records.record import Mode

translate = QCoreApplication.translate

APP_NAME = "Minesweeper Qt"
BETWEEN = "  ·  "  # short facts on one line

_LEVELS = {
    "beginner": phrase("Words", "Beginner"),
    "beginner9": phrase("Words", "Beginner 9×9"),
    "intermediate": phrase("Words", "Intermediate"),
    "expert": phrase("Words", "Expert"),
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


def board_name(mode: Mode, size: Size) -> str:
    if mode is Mode.LESSON:
        return translate("Words", "Knowledge map")
    level = level_of(size)
    name = translate("Words", _LEVELS[level]) if level else size_name(size)
    return translate("Words", "{board}, no-guess").format(board=name) if mode is Mode.NO_GUESS else name


def seconds(time_ms: int) -> str:
    """Return a time to hundredths. It is cut and not rounded, to agree with the clock."""
    return translate("Words", "{seconds} s").format(seconds=f"{time_ms // 1000}.{time_ms % 1000 // 10:02}")


def percent(share: float) -> str:
    return translate("Words", "{number} %").format(number=round(share * 100))


def moment(timestamp: float) -> str:
    return QDateTime.fromSecsSinceEpoch(int(timestamp)).toString("yyyy-MM-dd HH:mm")
