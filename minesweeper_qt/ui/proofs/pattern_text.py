"""The patterns' titles and ideas in the player's language."""

from ...core.problem import phrase
from ...solver.pattern_name import PatternName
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
        "Pattern", "A number with just that many covered neighbours has a mine in each."
    ),
    PatternName.SATISFIED: phrase(
        "Pattern", "Once a number has all its mines, its other neighbours are safe."
    ),
    PatternName.ONE_ONE: phrase(
        "Pattern", "If one number’s mines also satisfy the next, that one’s other cells are safe."
    ),
    PatternName.ONE_TWO: phrase(
        "Pattern", "What the larger number cannot share with the smaller must lie in its own cells."
    ),
    PatternName.ONE_TWO_ONE: phrase("Pattern", "Along a wall, the mines of a 1-2-1 face the 1s."),
    PatternName.ONE_TWO_TWO_ONE: phrase("Pattern", "Along a wall, the mines of a 1-2-2-1 face the 2s."),
    PatternName.HOLE: phrase("Pattern", "One mine lies beside the gap, which settles the row behind it."),
    PatternName.TRIANGLE: phrase(
        "Pattern", "Three cells hold all of one number’s mines, which settles the row behind the next."
    ),
    PatternName.ONE_THREE_ONE: phrase(
        "Pattern", "A 3 on a corner between two 1s has a mine on its diagonal."
    ),
    PatternName.TWO_TWO_TWO: phrase(
        "Pattern", "A 2 on a corner between two 2s has a safe cell on its diagonal."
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
