"""The patterns' titles and ideas in the player's language."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.deduction import PatternName

from ..text import translate

_TITLES = {
    PatternName.FULL: phrase("Pattern", "Full number"),
    PatternName.SATISFIED: phrase("Pattern", "Satisfied number"),
    PatternName.ONE_ONE: phrase("Pattern", "1-1"),
    PatternName.ONE_TWO: phrase("Pattern", "1-2"),
    PatternName.ONE_TWO_ONE: phrase("Pattern", "1-2-1"),
    PatternName.ONE_TWO_TWO_ONE: phrase("Pattern", "1-2-2-1"),
    PatternName.HOLE: phrase("Pattern", "Hole"),
    PatternName.TRIANGLE: phrase("Pattern", "Triangle"),
    PatternName.ONE_THREE_ONE: phrase("Pattern", "1-3-1 corner"),
    PatternName.TWO_TWO_TWO: phrase("Pattern", "2-2-2 corner"),
    PatternName.CHAIN: phrase("Pattern", "Chain"),
    PatternName.MINE_COUNT: phrase("Pattern", "Mine counting"),
    PatternName.FIFTY_FIFTY: phrase("Pattern", "50/50"),
}
_IDEAS = {
    PatternName.FULL: phrase(
        "Pattern", "If a number touches only as many covered cells as it shows, all are mines."
    ),
    PatternName.SATISFIED: phrase(
        "Pattern", "Once a number has all its mines, its other neighbours are safe."
    ),
    PatternName.ONE_ONE: phrase("Pattern", "Where a wall starts with 1-1, its third cell is safe."),
    PatternName.ONE_TWO: phrase(
        "Pattern", "Along a wall, the cell beyond the 2 is a mine, and that beyond the 1 is safe."
    ),
    PatternName.ONE_TWO_ONE: phrase("Pattern", "Along a wall, the mines of a 1-2-1 face the 1s."),
    PatternName.ONE_TWO_TWO_ONE: phrase("Pattern", "Along a wall, the mines of a 1-2-2-1 face the 2s."),
    PatternName.HOLE: phrase(
        "Pattern", "With one mine beside a gap, the row behind a 1 is safe, and behind a 4 all mines."
    ),
    PatternName.TRIANGLE: phrase(
        "Pattern", "If three cells satisfy two numbers at once, the row behind them is safe."
    ),
    PatternName.ONE_THREE_ONE: phrase(
        "Pattern", "The 3 has a mine on its diagonal, and the cells beyond the 1s are safe."
    ),
    PatternName.TWO_TWO_TWO: phrase(
        "Pattern", "The diagonal cell is safe, and the cells beyond the outer 2s are mines."
    ),
    PatternName.CHAIN: phrase(
        "Pattern", "What one number settles is passed on to the next, and to the next."
    ),
    PatternName.MINE_COUNT: phrase(
        "Pattern", "The number of mines left decides what the numbers alone cannot."
    ),
    PatternName.FIFTY_FIFTY: phrase("Pattern", "Two layouts fit, and no number will ever tell them apart."),
}


def pattern_title(name: PatternName) -> str:
    return translate("Pattern", _TITLES[name])


def pattern_idea(name: PatternName) -> str:
    """Give a pattern's idea in one sentence."""
    return translate("Pattern", _IDEAS[name])


def pattern_line(name: PatternName) -> str:
    return translate("Pattern", "Pattern: {title}").format(title=pattern_title(name))


def pattern_sentence(name: PatternName | None) -> str:
    """Name a pattern, if there is one, at the start of something that is spoken."""
    return translate("Pattern", "Pattern: {title}.").format(title=pattern_title(name)) if name else ""
