"""What a hint says when nothing can be proved: the best guess, its runners-up, and a real 50/50."""

from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver.advice.next_move import Advice, Guess

from ..text import translate
from .deduction_text import LETTERS, chance_text, joined, places, verdict


def guess_title(advice: Advice) -> str:
    if not advice.exact:
        return translate("Coach", "No safe cell was found: this position is too tangled to search in full.")
    if advice.is_fifty_fifty:
        return translate("Coach", "This is a real 50/50: no number will ever decide it.")
    return translate("Coach", "No cell can be proved safe, so you have to guess.")


def guess_words(advice: Advice, stakes: Stakes, *, marked: bool) -> str:
    """With `marked`, cells go by their marks on the board, not by row and column."""
    if stakes is not Stakes.REAL:
        return joined(_free_guess(advice, marked), _other_fifty_fifty(advice, marked))
    is_rated = advice.progress is not None
    return joined(
        _best_guess(advice, marked),
        *(
            _runner_up(guess, letter if marked else places([guess.cell]))
            for letter, guess in _lettered(advice)
        ),
        translate("Coach", "Progress means that a safe move follows.") if is_rated else "",
        translate("Coach", "The best guess also looks further ahead.") if _seems_beaten(advice) else "",
        _other_fifty_fifty(advice, marked),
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
    text = translate("Coach", "Runner-up {name}: risk {risk}, progress {progress}.")
    return text.format(name=name, risk=chance_text(guess.risk), progress=chance_text(guess.progress))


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


def _other_fifty_fifty(advice: Advice, marked: bool) -> str:
    if advice.is_fifty_fifty:
        spoken = translate("Coach", "Its cells: {cells}.").format(cells=places(advice.fifty_fifty))
        return "" if marked else spoken
    if not advice.fifty_fifty:
        return ""
    if marked:
        return translate("Coach", "The cells marked ½ are a real 50/50, which must be guessed too.")
    text = translate("Coach", "A real 50/50 must be guessed too: {cells}.")
    return text.format(cells=places(advice.fifty_fifty))
