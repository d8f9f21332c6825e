"""What a hint says when nothing can be proved: the best guess, its runners-up, and the chance to win."""

from dataclasses import replace

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver.advice.next_move import Advice, Guess
from minesweeper_qt.solver.advice.pricing import Price, Reason

from ..text import translate
from .deduction_text import LETTERS, chance_text, joined, places, verdict

_REASONS = {
    Reason.SAFE: phrase("Coach", "That cell is certain to be safe."),
    Reason.SAFER: phrase("Coach", "That cell is less likely to be a mine."),
    Reason.OPEN_FIELD: phrase("Coach", "The open field, away from the numbers, is safer here."),
    Reason.TELLS_MORE: phrase("Coach", "Opening it tells you more."),
    Reason.TELLS_NOTHING: phrase("Coach", "Your cell can show only one number, so it tells you nothing."),
}


def guess_title(advice: Advice) -> str:
    if not advice.exact:
        return translate("Coach", "No safe cell was found: this position is too tangled to search in full.")
    if advice.is_fifty_fifty:
        return translate("Coach", "This is a real 50/50: no number will ever decide it.")
    return translate("Coach", "No cell can be proved safe, so you have to guess.")


def guess_words(advice: Advice, stakes: Stakes, *, marked: bool) -> str:
    """With `marked`, cells go by their marks on the board, not by row and column."""
    if stakes is not Stakes.REAL:
        return joined(_free_guess(advice, marked), _its_cells(advice, marked))
    lead = _take_it_now() if advice.is_fifty_fifty else ""
    if lead and advice.progress == 0:  # its number will not help
        lead = translate("Coach", "Waiting cannot help, so guess it before you spend time on the rest.")
        advice = advice if advice.runners_up else replace(advice, progress=None)
    is_rated, is_priced = advice.progress is not None, advice.win_chance is not None
    return joined(
        lead,
        _best_guess(advice, marked),
        win_words(advice.win_chance),
        *(
            _runner_up(guess, letter if marked else places([guess.cell]))
            for letter, guess in _lettered(advice)
        ),
        translate("Coach", "Progress means that a safe move follows.") if is_rated else "",
        translate("Coach", "The best guess also looks further ahead.")
        if _seems_beaten(advice) and not is_priced
        else "",
        _its_cells(advice, marked),
    )


def win_words(chance: float | None) -> str:
    if chance is None:
        return ""
    text = translate("Coach", "Open it and play perfectly, and your chance to win is {chance}.")
    return text.format(chance=chance_text(chance))


def price_words(cost: Price, cell: Cell, *, marked: bool) -> str:
    """Set the cell that the player asked about beside the best move."""
    own = win_words(cost.win_chance)
    if cost.reason is None:
        if cost.win_chance is not None:
            return joined(own, translate("Coach", "No move wins more often."))
        if cost.best == cell:
            return translate("Coach", "It is the best guess.") if cost.risk else ""
        return translate("Coach", "It is at least as safe as the hint’s guess.")
    if cost.best_win_chance is None:
        text = translate("Coach", "The best move is {cell}: risk {risk}.")
    else:
        text = translate("Coach", "The best move is {cell}: risk {risk}, chance to win {win}.")
    name = translate("Coach", "marked “!”") if marked else places([cost.best])
    best = text.format(
        cell=name, risk=chance_text(cost.best_risk), win=chance_text(cost.best_win_chance or 0)
    )
    return joined(own, best, reason_words(cost.reason))


def reason_words(reason: Reason) -> str:
    """Say why the best move, which has just been named, is better than the player's."""
    return _take_it_now() if reason is Reason.FIFTY_FIFTY else translate("Coach", _REASONS[reason])


def _take_it_now() -> str:
    return translate(
        "Coach", "Take a real 50/50 first: it must be guessed anyway, and its number may spare another guess."
    )


def _lettered(advice: Advice) -> list[tuple[str, Guess]]:
    return list(zip(LETTERS, advice.runners_up, strict=False))


def _best_guess(advice: Advice, marked: bool) -> str:
    if advice.progress is None:
        return joined(translate("Coach", "The best guess is marked."), verdict(advice, marked=marked))
    if marked:
        text = translate("Coach", "The best guess is marked “?”: risk {risk}, chance of progress {progress}.")
    else:
        text = translate("Coach", "The best guess is {cell}: risk {risk}, chance of progress {progress}.")
    risk, progress = chance_text(advice.mine_chance), chance_text(advice.progress)
    return text.format(cell=places([advice.cell]), risk=risk, progress=progress)


def _runner_up(guess: Guess, name: str) -> str:
    if guess.win_chance is None:
        text = translate("Coach", "Runner-up {name}: risk {risk}, progress {progress}.")
    else:
        text = translate("Coach", "Runner-up {name}: risk {risk}, progress {progress}, chance to win {win}.")
    risk, progress, win = map(chance_text, (guess.risk, guess.progress, guess.win_chance or 0))
    return text.format(name=name, risk=risk, progress=progress, win=win)


def _seems_beaten(advice: Advice) -> bool:
    """Say whether the figures that are shown make a runner-up look better than the best."""
    best = round(advice.mine_chance, 2), -round(advice.progress or 0, 2)
    shown = [(round(guess.risk, 2), -round(guess.progress, 2)) for guess in advice.runners_up]
    return any(other != best and other[0] <= best[0] and other[1] <= best[1] for other in shown)


def _free_guess(advice: Advice, marked: bool) -> str:
    """The guess cannot lose, so it has no risk to tell, and progress is reckoned on its being safe."""
    if marked:
        text = translate(
            "Coach", "In this mode a forced guess is free. Open the marked cell, or any that could be safe."
        )
    else:
        text = translate(
            "Coach", "In this mode a forced guess is free. Open {cell}, or any that could be safe."
        )
    text = text.format(cell=places([advice.cell]))
    if advice.progress is None:
        return text
    progress = chance_text(round(advice.progress / (1 - advice.mine_chance), 9))
    return joined(text, translate("Coach", "Its chance of progress is {progress}.").format(progress=progress))


def _its_cells(advice: Advice, marked: bool) -> str:
    if marked or not advice.is_fifty_fifty:
        return ""
    return translate("Coach", "Its cells: {cells}.").format(cells=places(advice.fifty_fifty))
