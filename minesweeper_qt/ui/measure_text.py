"""Each measure of a game in words: its name, what it means, and its value."""

from collections.abc import Callable
from typing import Any, NamedTuple

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.records.zini_count import MOST_SIDE

from .text import percent, seconds, translate

UNDEFINED = "–"


class _MeasureText(NamedTuple):
    name: str
    meaning: str
    format: Callable[[Any], str] = str


# The keys are attributes of GameMeasures.
_OF_A_GAME = {
    "time_ms": _MeasureText(
        phrase("Measures", "Time"),
        phrase("Measures", "From the first cell opened to the last move. Pauses do not count."),
        seconds,
    ),
    "bbbv": _MeasureText(
        "3BV",
        phrase(
            "Measures", "The fewest clicks that clear this board without flags. More means a harder board."
        ),
    ),
    "rate": _MeasureText(
        "3BV/s",
        phrase("Measures", "The 3BV cleared each second. It compares speed between boards."),
        "{:.2f}".format,
    ),
    "clicks": _MeasureText(
        phrase("Measures", "Clicks"),
        phrase("Measures", "Left + right + chord clicks, with those that changed nothing."),
    ),
    "ioe": _MeasureText(
        phrase("Measures", "Efficiency"),
        phrase(
            "Measures", "The 3BV cleared for each click, also called IOE. Good chords can take it over 100 %."
        ),
        percent,
    ),
    "left": _MeasureText(
        phrase("Measures", "Left clicks"),
        phrase("Measures", "Clicks to open a cell, with those that changed nothing."),
    ),
    "right": _MeasureText(
        phrase("Measures", "Right clicks"),
        phrase("Measures", "Clicks to place or remove a mark, with those that changed nothing."),
    ),
    "chord": _MeasureText(
        phrase("Measures", "Chords"),
        phrase("Measures", "Clicks on a number to open its neighbours, with those that changed nothing."),
    ),
    "effective": _MeasureText(
        phrase("Measures", "Effective"),
        phrase(
            "Measures",
            "Clicks that did work: a safe open, a chord that opened cells, or a mine's first flag.",
        ),
    ),
    "thrp": _MeasureText(
        "ThrP",
        phrase(
            "Measures",
            "Throughput: the 3BV cleared for each effective click. It rates your choice of clicks.",
        ),
        percent,
    ),
    "corr": _MeasureText(
        phrase("Measures", "Correctness"),
        phrase("Measures", "The share of all clicks that were effective."),
        percent,
    ),
    "path": _MeasureText(
        phrase("Measures", "Path"),
        phrase(
            "Measures", "How far the pointer moved over the board, if that was recorded. A cell is 16 wide."
        ),
        "{:.0f}".format,
    ),
    "estimated_ms": _MeasureText(
        phrase("Measures", "Estimated time"),
        phrase("Measures", "How long the whole board would take at this pace."),
        seconds,
    ),
    "rqp": _MeasureText(
        "RQP",
        phrase(
            "Measures",
            "The time squared, divided by the 3BV cleared. It weighs time with speed. Lower is better.",
        ),
        "{:.2f}".format,
    ),
    "stnb": _MeasureText(
        "STNB",
        phrase(
            "Measures",
            "One score for time and 3BV on Beginner 8×8, Intermediate and Expert. Higher is better.",
        ),
        "{:.2f}".format,
    ),
    "openings": _MeasureText(
        phrase("Measures", "Openings"),
        phrase("Measures", "The board's empty areas, each of which one click opens."),
    ),
    "islands": _MeasureText(
        phrase("Measures", "Islands"),
        phrase("Measures", "The board's groups of numbers that touch no opening."),
    ),
    "zini": _MeasureText(
        "ZiNi",
        phrase(
            "Measures",
            "About the fewest clicks that clear this board with flags and chords. Up to {side}×{side} cells.",
        ),
    ),
    "human_zini": _MeasureText(
        phrase("Measures", "Human ZiNi"),
        phrase(
            "Measures",
            "ZiNi for a player who takes the openings first, and chords only numbers already open.",
        ),
    ),
}
# These give no mine away, so they may show while a game is played.
_LIVE = {
    "live_ms": _MeasureText(
        phrase("Measures", "Time"), phrase("Measures", "Since the first cell was opened."), seconds
    ),
    "live_clicks": _MeasureText(
        phrase("Measures", "Clicks"), phrase("Measures", "Every click, wasted ones included.")
    ),
    "click_kinds": _MeasureText(
        phrase("Measures", "Left, right, chord"), phrase("Measures", "The clicks of each kind.")
    ),
    "click_rate": _MeasureText(
        phrase("Measures", "Clicks a second"), phrase("Measures", "Clicks divided by time."), "{:.2f}".format
    ),
    "live_path": _MeasureText(
        phrase("Measures", "Path"),
        phrase("Measures", "How far the pointer has moved. A cell is 16 wide."),
        "{:.0f}".format,
    ),
}
_TEXTS = {
    **_OF_A_GAME,
    **_LIVE,
    "mines_left": _MeasureText(
        phrase("Measures", "Mines left"), phrase("Measures", "The mines, less the flags.")
    ),
    "no_flag": _MeasureText(
        phrase("Measures", "No flags"),
        phrase("Measures", "Whether the game was played without placing any flag."),
    ),
}
LIVE_MEASURES = tuple(_LIVE)
USUAL_MEASURES = tuple(_OF_A_GAME)[:5]
FURTHER_MEASURES = tuple(_OF_A_GAME)[5:]  # shown only to a player who asks for more


def measure_name(key: str) -> str:
    return translate("Measures", _TEXTS[key].name)


def measure_meaning(key: str) -> str:
    return translate("Measures", _TEXTS[key].meaning).format(side=MOST_SIDE)


def value_text(key: str, value: float | str | None) -> str:
    if isinstance(value, str):
        return value
    return UNDEFINED if value is None else _TEXTS[key].format(value)


def measure_text(key: str, game: GameMeasures) -> str:
    if key == "bbbv" and game.solved < game.bbbv:
        return f"{game.solved}/{game.bbbv}"
    return value_text(key, getattr(game, key))
