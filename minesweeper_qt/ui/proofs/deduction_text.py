"""The solver's deductions and verdicts as plain sentences in the player's language."""

from collections.abc import Sequence

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict
from minesweeper_qt.solver.deduction import Deduction, PatternName, Rule

from ..text import translate

LETTERS = "AB"  # the tags that tell two clues apart on the board
_MOST_NAMED = 4  # cells in one list


_VERDICTS = {  # by its row and column, and by its mark on the board
    CellVerdict.SAFE: (
        phrase("Coach", "The cell at {cell} is safe."),
        phrase("Coach", "The ticked cell is safe."),
    ),
    CellVerdict.WRONG_FLAG: (
        phrase("Coach", "The flag at {cell} is wrong: that cell is safe."),
        phrase("Coach", "The crossed flag is wrong: that cell is safe."),
    ),
    CellVerdict.MINE: (
        phrase("Coach", "The cell at {cell} is a mine."),
        phrase("Coach", "The marked cell is a mine."),
    ),
}
FIXED_PATTERNS = {  # those whose numbers are always the same, with their reasons
    PatternName.ONE_TWO_ONE: phrase(
        "Coach", "Each 1 can take only one of the 2’s mines, so the mines face the 1s."
    ),
    PatternName.ONE_TWO_TWO_ONE: phrase(
        "Coach", "Each 2 can share only one mine with its 1, so the mines face the 2s."
    ),
    PatternName.ONE_THREE_ONE: phrase(
        "Coach",
        "Each 1 gives the 3 one mine at most, so its third is on the diagonal and both 1s are satisfied.",
    ),
    PatternName.TWO_TWO_TWO: phrase(
        "Coach",
        "Each outer 2 gives the middle one a mine, so the diagonal is safe and each needs its far cell.",
    ),
}
_CHANCE = (
    phrase("Coach", "The chance of a mine at {cell} is {chance}."),
    phrase("Coach", "Its chance of a mine is {chance}."),
)


def verdict(advice: Advice, *, marked: bool = False) -> str:
    """Say what a cell is: safe, wrongly flagged, a mine, or a guess with its odds."""
    if marked and advice.verdict is CellVerdict.SAFE and advice.steps and len(advice.steps[-1].safe) > 1:
        return translate("Coach", "The ticked cells are safe.")
    text = translate("Coach", _VERDICTS.get(advice.verdict, _CHANCE)[marked])
    return text.format(cell=places([advice.cell]), chance=chance_text(advice.mine_chance, advice.exact))


def reason(step: Deduction, *, marked: bool = False) -> str:
    """Say why a step holds. With `marked`, clues go by their marks on the board, not by row and column."""
    if step.rule is Rule.ONE_CLUE:
        return _one_clue(step).format(clue=clue_name(step, 0, marked=marked))
    if step.pattern in FIXED_PATTERNS:
        return _by_pattern(step, marked)
    if step.rule is Rule.TWO_CLUES:
        return (
            _lettered_pair(step)
            if marked
            else _two_clues(step).format(first=clue_name(step, 0), second=clue_name(step, 1))
        )
    if marked and (text := _agreement(step)):
        return text
    clues = translate("Coach", "the number(s) at {cells}", "", len(step.clues))
    text = _clue_set(step) if step.rule is Rule.CLUE_SET else _mines_left(step)
    return text.format(
        clues=clues.format(cells=places(step.clues)), safe=places(step.safe), mines=places(step.mines)
    )


def findings(step: Deduction) -> str:
    """List the cells that a step decides."""
    mines = translate("Coach", "Mine(s): {cells}.", "", len(step.mines)).format(cells=places(step.mines))
    safe = translate("Coach", "Safe: {cells}.").format(cells=places(step.safe))
    return joined(mines if step.mines else "", safe if step.safe else "")


def subtraction(numbers: tuple[int, ...], needs: tuple[int, ...]) -> str:
    """Say how some numbers read without their known mines, if they have any."""
    if numbers == needs:
        return ""
    text = translate("Coach", "Less its known mines, {numbers} is {needs}.")
    return text.format(numbers="-".join(map(str, numbers)), needs="-".join(map(str, needs)))


def chance_text(chance: float, exact: bool = True) -> str:
    """Return a chance of a mine. Only a proof reads as 0 % or 100 %, and an estimate says that it is one."""
    number = round(chance * 100)
    if chance in (0, 1):
        return translate("Coach", "{number} %").format(number=number)
    if number == 0:
        text = translate("Coach", "under 1 %")
    elif number == 100:
        text = translate("Coach", "over 99 %")
    else:
        text = translate("Coach", "{number} %").format(number=number)
    return text if exact else translate("Coach", "{chance} (an estimate)").format(chance=text)


def unbroken(text: str) -> str:
    """Keep each figure on one line with its per cent sign."""
    return text.replace(" %", "\N{NO-BREAK SPACE}%")


def places(cells: Sequence[Cell]) -> str:
    """Name some cells, counting from 1 as players do, and only count the rest of a long list."""
    place = translate("Coach", "row {row}, column {col}")
    names = [place.format(row=row + 1, col=col + 1) for row, col in cells[:_MOST_NAMED]]
    if len(cells) > _MOST_NAMED:
        names.append(translate("Coach", "and {count} more").format(count=len(cells) - _MOST_NAMED))
    return translate("Coach", "; ").join(names)


def joined(*sentences: str) -> str:
    """Run sentences together, with a space only in languages that put one."""
    text = ""
    for sentence in filter(None, sentences):
        text = translate("Coach", "{one} {next}").format(one=text, next=sentence) if text else sentence
    return text


def clue_name(step: Deduction, index: int, *, marked: bool = False) -> str:
    text = translate("Coach", "ringed {number}") if marked else translate("Coach", "{number} at {cell}")
    number = step.numbers[index] or translate("Coach", "empty cell")
    return text.format(number=number, cell=places([step.clues[index]]))


def _one_clue(step: Deduction) -> str:
    (number,), (need,) = step.numbers, step.needs
    if number == 0:
        return translate("Coach", "The {clue} touches no mines, so every cell around it is safe.")
    if need == 0:
        return translate(
            "Coach",
            "The {clue} already touches its %n mine(s), so its other neighbours are safe.",
            "",
            number,
        )
    if need == number and not step.known_safe:
        return translate("Coach", "The {clue} touches only %n covered cell(s), so each is a mine.", "", need)
    return translate(
        "Coach",
        "The {clue} still needs %n mine(s), and has just that many undecided neighbours, so each is a mine.",
        "",
        need,
    )


def _by_pattern(step: Deduction, marked: bool) -> str:
    """Give the reason for a pattern whose numbers are always the same, once known mines are subtracted."""
    where = "" if marked else translate("Coach", "Look at: {cells}.").format(cells=places(step.clues))
    reason = translate("Coach", FIXED_PATTERNS[step.pattern])
    return joined(where, subtraction(step.numbers, step.needs), reason)


def _lettered_pair(step: Deduction) -> str:
    """Give the two-clue rule briefly: the board shows the letters, the shared cells and what follows."""
    first_needs, second_needs = step.needs
    if first_needs == step.numbers[0]:
        needs = translate("Coach", "A needs %n mine(s)", "", first_needs)
    else:
        needs = translate("Coach", "A needs %n more mine(s)", "", first_needs)
    if not step.mines:
        enough = translate("Coach", "That satisfies B.")
        return joined(translate("Coach", "{needs}, in the striped cells.").format(needs=needs), enough)
    limit = translate("Coach", "{needs}, and B allows only {count} in the striped cells.")
    rest = translate("Coach", "So A’s %n other cell(s) must hold the rest.", "", len(step.mines))
    enough = translate("Coach", "The stripes then satisfy B.") if step.safe else ""
    return joined(limit.format(needs=needs, count=second_needs), rest, enough)


def _two_clues(step: Deduction) -> str:
    first_needs, second_needs = step.needs
    if first_needs == step.numbers[0]:
        start = translate("Coach", "The {first} needs %n mine(s).", "", first_needs)
    else:
        start = translate("Coach", "The {first} needs %n more mine(s).", "", first_needs)
    if not step.mines:
        inside = translate("Coach", "Every cell that could hold one also touches the {second}.")
        enough = translate("Coach", "That is all the {second} still needs, so its other neighbours are safe.")
        return joined(start, inside, enough)
    limit = translate(
        "Coach", "The {second} allows only %n mine(s) in the cells that they share.", "", second_needs
    )
    rest = translate(
        "Coach", "So the %n other cell(s) beside the {first} must hold the rest.", "", len(step.mines)
    )
    safe = translate("Coach", "The shared cells then satisfy the {second}, so its other neighbours are safe.")
    return joined(start, limit, rest, safe if step.safe else "")


def _agreement(step: Deduction) -> str:
    """Return words that point at marks, for the steps whose usual words name rows and columns."""
    if step.rule is Rule.CLUE_SET:
        return translate(
            "Coach",
            "Take the ringed numbers together. Every way of satisfying them agrees on the marked cells.",
        )
    if step.rule is Rule.MINES_LEFT and step.mines_left not in (0, step.cells_left):
        text = translate(
            "Coach",
            "Count the mines still to be found: {count}. "
            "Every way of placing just that many agrees on the marked cells.",
        )
        return text.format(count=step.mines_left)
    return ""


def _clue_set(step: Deduction) -> str:
    start = translate("Coach", "Take {clues} together.")
    safe = translate(
        "Coach", "Try a mine at {safe}, and they can no longer all be satisfied.", "", len(step.safe)
    )
    mines = translate("Coach", "They cannot all be satisfied without a mine at {mines}.", "", len(step.mines))
    return joined(start, safe if step.safe else "", mines if step.mines else "")


def _mines_left(step: Deduction) -> str:
    if step.mines_left == 0:
        return translate("Coach", "Every mine is accounted for, so all the other covered cells are safe.")
    start = translate("Coach", "Count the mines: %n is/are still to be found.", "", step.mines_left)
    if step.mines_left == step.cells_left:
        return joined(start, translate("Coach", "Just that many cells are undecided, so each is a mine."))
    if step.safe:
        end = translate("Coach", "With a mine at {safe}, no way of satisfying {clues} comes to that total.")
    else:
        end = translate(
            "Coach", "Without a mine at {mines}, no way of satisfying {clues} comes to that total."
        )
    return joined(start, end)
