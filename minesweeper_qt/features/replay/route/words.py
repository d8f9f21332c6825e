"""What is said of a place where a game took more clicks than it needed."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.records.routes.route import RouteClick
from minesweeper_qt.ui.proofs.deduction_text import joined, places
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import BETWEEN, translate

_CLICKS = {
    "open": phrase("Route", "Click {number}: open {cell}."),
    "flag": phrase("Route", "Click {number}: flag {cell}."),
    "chord": phrase("Route", "Click {number}: chord at {cell}."),
}


def detour_label(detour: Detour) -> str:
    is_proved = detour.way.unproved is None
    proof = translate("Route", "provable") if is_proved else translate("Route", "not provable")
    return BETWEEN.join([_title(detour), *([proof] if detour.way.clicks else [])])


def click_sentence(number: int, click: RouteClick) -> str:
    return translate("Route", _CLICKS[click.action]).format(number=number, cell=places([click[1:]]))


def detour_stage(detour: Detour) -> Stage:
    clicks, unproved = detour.way
    dots = translate("Route", "Dots mark your clicks.")
    if not clicks:
        text = translate(
            "Route", "Your %n click(s) here opened nothing, and served no chord.", "", detour.spent
        )
        return Stage(_title(detour), joined(text, dots), text, detour.cells[0])
    cost = translate("Route", "You took {spent} clicks here, and {fewer} would have opened as much.")
    cost = cost.format(spent=detour.spent, fewer=len(clicks))
    if unproved is None:
        proof = translate("Route", "Every click of that way could be proved right at the time.")
    else:
        proof = translate("Route", "Click {number} of that way could not be proved right at the time.")
        proof = proof.format(number=unproved + 1)
    key = translate("Route", "Follow the numbers: a disc is an open, and a ringed cell a chord.")
    spoken = joined(cost, proof, *(click_sentence(*each) for each in enumerate(clicks, 1)))
    return Stage(_title(detour), joined(cost, proof, key, dots), spoken, detour.cells[0])


def _title(detour: Detour) -> str:
    return translate("Route", "%n extra click(s)", "", detour.saved)
