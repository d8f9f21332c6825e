"""A walk-through in words: "suppose that this is a mine; then…; and this number breaks".

With `marked`, a sentence points at the marks on the board. Without, it names rows and columns.
"""

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.solver.deduction import Deduction, Line, Rule, Turn

from ..text import translate
from .deduction_text import clue_name, joined, places, reason


def why(step: Deduction, *, marked: bool) -> str:
    """Give the reason for any step. For a supposition, that is how it ended."""
    if step.adds_up and step.clues:
        return _sum(step, marked)
    if not step.walk:
        return reason(step, marked=marked)
    if marked and len(step.safe) > 1:
        return translate("Coach", "A mine in any of them fails alike: all touch the same ringed numbers.")
    if marked and len(step.mines) > 1:
        return translate("Coach", "Leaving any of them safe fails alike: all touch the same ringed numbers.")
    if step.safe:
        text = translate("Coach", "A mine in {cell} leads to something impossible.")
    else:
        text = translate("Coach", "Leaving {cell} safe leads to something impossible.")
    text = text.format(cell=_cell(step.walk[0].fresh[0], translate("Coach", "that cell"), marked))
    alike = translate("Coach", "The same goes for each cell beside just the same of these numbers.")
    return joined(text, alike if len(step.safe + step.mines) > 1 else "")


def line_title(line: Line) -> str:
    is_case = len(line.premises) > 1
    if line.turn is Turn.SUPPOSE:
        return translate("Coach", "There are two cases.") if is_case else translate("Coach", "What if?")
    if line.turn is Turn.REVERSE:
        return translate("Coach", "That leaves the other case.")
    if line.turn is Turn.BREAK:
        return translate("Coach", "This case fails.") if is_case else translate("Coach", "That cannot be.")
    if is_case:
        return translate("Coach", "In this case…")
    if line.premises[0] in line.mines:
        return translate("Coach", "If it is a mine…")
    return translate("Coach", "If it is safe…")


def line_words(line: Line, *, marked: bool) -> str:
    if line.reading is None:
        return _turning(line, marked)
    if line.turn is Turn.BREAK:
        return _broken(line.reading, marked)
    return joined(_following(line.reading, marked), "" if marked else _supposed(line.reading))


def _cell(cell: Cell, by_mark: str, marked: bool) -> str:
    return by_mark if marked else translate("Coach", "the cell at {cell}").format(cell=places([cell]))


def _turning(line: Line, marked: bool) -> str:
    (cell,) = line.fresh
    is_mine = cell in line.mines
    if line.turn is Turn.REVERSE:
        if is_mine:
            text = translate("Coach", "So {cell} would have to be a mine. Go on from there.")
        else:
            text = translate("Coach", "So {cell} would have to be safe. Go on from there.")
        return text.format(cell=_cell(cell, translate("Coach", "that cell"), marked))
    if len(line.premises) > 1:
        if is_mine:
            text = translate("Coach", "Keep the marks so far, and first try a mine in {cell}.")
        else:
            text = translate("Coach", "Keep the marks so far, and first try leaving {cell} safe.")
        return text.format(cell=_cell(cell, translate("Coach", "the newly highlighted cell"), marked))
    if is_mine:
        text = translate("Coach", "Suppose that {cell} is a mine, and see what would follow.")
    else:
        text = translate("Coach", "Suppose that {cell} is safe, and see what would follow.")
    return text.format(cell=_cell(cell, translate("Coach", "the highlighted cell"), marked))


def _following(step: Deduction, marked: bool) -> str:
    if step.rule is Rule.MINES_LEFT:
        return _sum(step, marked)
    if step.rule is Rule.TWO_CLUES:
        if not marked:
            return reason(step)
        safe = translate("Coach", "So B’s %n other cell(s) would be safe.", "", len(step.safe))
        return joined(reason(step, marked=True), safe if step.safe else "")
    if step.safe:
        text = translate(
            "Coach",
            "Then the {clue} has its %n mine(s), so its other neighbours would be safe.",
            "",
            step.numbers[0],
        )
    else:
        text = translate(
            "Coach",
            "Then the {clue} lacks %n mine(s), with just that many cells left, so each would be a mine.",
            "",
            step.needs[0],
        )
    return text.format(clue=clue_name(step, 0, marked=marked))


def _supposed(step: Deduction) -> str:
    mines = translate("Coach", "Supposed mine(s): {cells}.", "", len(step.mines))
    safe = translate("Coach", "Supposed safe: {cells}.")
    lists = (mines, step.mines), (safe, step.safe)
    return joined(*(text.format(cells=places(cells)) for text, cells in lists if cells))


def _broken(step: Deduction, marked: bool) -> str:
    if step.rule is Rule.MINES_LEFT:
        return _sum(step, marked)
    if step.rule is Rule.TWO_CLUES:
        return _broken_pair(step, marked)
    (number,), (need,) = step.numbers, step.needs
    if need < 0:
        text = translate("Coach", "The {clue} would touch %n mine(s), which is too many.", "", number - need)
    elif step.room:
        lacks = translate("Coach", "The {clue} would lack %n mine(s).", "", need)
        text = joined(lacks, translate("Coach", "It has only %n cell(s) left for them.", "", step.room))
    else:
        text = translate("Coach", "The {clue} would lack %n mine(s), with no cell left.", "", need)
    return text.format(clue=clue_name(step, 0, marked=marked))


def _broken_pair(step: Deduction, marked: bool) -> str:
    need, allowed = step.needs
    if marked:
        start = translate(
            "Coach", "A lacks %n mine(s), and B allows only {count} in the striped cells.", "", need
        )
    else:
        start = translate(
            "Coach",
            "The {first} lacks %n mine(s), and the {second} allows only {count} in their shared cells.",
            "",
            need,
        )
    if others := step.room - len(step.shared):
        end = translate("Coach", "The remaining {rest} would not fit in the %n other cell(s).", "", others)
    else:
        end = translate("Coach", "That leaves the rest with nowhere to go.")
    names = {"first": clue_name(step, 0), "second": clue_name(step, 1)}
    return joined(start, end).format(count=allowed, rest=need - allowed, **names)


def _sum(step: Deduction, marked: bool) -> str:
    """Set the mines that are left against what some numbers need, and say what that leaves for the rest."""
    placed, left = len(step.known_mines), step.mines_left
    if left < 0:
        text = translate("Coach", "That would make {placed} mines, and the board has only {total}.")
        return text.format(placed=placed, total=placed + left)
    if placed:
        start = translate("Coach", "With {placed} of {total} mines accounted for, %n is/are left.", "", left)
    else:
        start = translate("Coach", "Count the mines: %n is/are still to be found.", "", left)
    start = start.format(placed=placed, total=placed + left)
    spare, room = left - sum(step.needs), step.cells_left - len(step.shared)
    if spare < 0:
        end = translate("Coach", "That is more than are left.")
    elif spare == 0:
        end = translate("Coach", "None is left for the other cells, so they are safe.")
    elif spare == room:
        end = translate(
            "Coach", "That leaves %n for just as many other cell(s), so each is a mine.", "", spare
        )
    elif room:
        end = translate("Coach", "That leaves {spare} for only %n other cell(s).", "", room)
    else:
        end = translate("Coach", "That leaves {spare} with nowhere to go.")
    return joined(start, _needed(step, marked), end.format(spare=spare))


def _needed(step: Deduction, marked: bool) -> str:
    if not step.clues:
        return ""
    if len(step.clues) == 1:
        text = translate("Coach", "The {clue} still needs {count}.")
        return text.format(clue=clue_name(step, 0, marked=marked), count=step.needs[0])
    if marked:
        text = translate("Coach", "The ringed numbers share no striped cell, so they still need {sum}.")
    else:
        text = translate("Coach", "The numbers at {cells} share no undecided cell, so they still need {sum}.")
    total = f"{' + '.join(map(str, step.needs))} = {sum(step.needs)}".replace(" ", "\N{NO-BREAK SPACE}")
    return text.format(sum=total, cells=translate("Coach", "; ").join(places([each]) for each in step.clues))
