"""A review's verdicts in the player's language."""

from collections import Counter
from enum import Enum, auto

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver.advice.pricing import Price
from minesweeper_qt.solver.advice.review import Hesitation, Judgement, MoveVerdict, Review
from minesweeper_qt.solver.deduction import Cause, Habit, PatternName, Rule

from ..text import seconds, translate
from .deduction_text import chance_text, joined, places
from .guess_text import reason_words
from .marks import Mark
from .pattern_text import pattern_title


class Pointing(Enum):
    """How a verdict refers to the safe cell or the wrong flag."""

    AT_MARK = auto()  # by its mark on the board
    AT_PLACE = auto()  # by its row and column, for screen readers
    NOWHERE = auto()  # without giving it away


_NAMES = {
    MoveVerdict.SAFE: phrase("Verdict", "Proved safe"),
    MoveVerdict.FORCED_GUESS: phrase("Verdict", "Forced guess"),
    MoveVerdict.POOR_GUESS: phrase("Verdict", "Poor guess"),
    MoveVerdict.NEEDLESS_GUESS: phrase("Verdict", "Needless guess"),
    MoveVerdict.PROVABLE_MINE: phrase("Verdict", "Provable mine"),
    MoveVerdict.WRONG_FLAG: phrase("Verdict", "Chord on a wrong flag"),
}
_MISTAKES = {
    (MoveVerdict.NEEDLESS_GUESS, Pointing.AT_MARK): phrase(
        "Verdict", "A needless guess with a risk of {risk}: the ticked cell was provably safe."
    ),
    (MoveVerdict.NEEDLESS_GUESS, Pointing.AT_PLACE): phrase(
        "Verdict", "A needless guess with a risk of {risk}: {cell} was provably safe."
    ),
    (MoveVerdict.NEEDLESS_GUESS, Pointing.NOWHERE): phrase(
        "Verdict", "A needless guess with a risk of {risk}: another cell was provably safe."
    ),
    (MoveVerdict.WRONG_FLAG, Pointing.AT_MARK): phrase(
        "Verdict", "A chord on the ringed flag, which was wrong, with a risk of {risk}."
    ),
    (MoveVerdict.WRONG_FLAG, Pointing.AT_PLACE): phrase(
        "Verdict", "A chord on the wrong flag at {cell}, with a risk of {risk}."
    ),
    (MoveVerdict.WRONG_FLAG, Pointing.NOWHERE): phrase(
        "Verdict", "A chord on a wrong flag, with a risk of {risk}."
    ),
}
_PUNISHED = {
    Pointing.AT_MARK: phrase(
        "Verdict", "In Strict a needless guess always loses: the ticked cell was provably safe."
    ),
    Pointing.AT_PLACE: phrase(
        "Verdict", "In Strict a needless guess always loses: {cell} was provably safe."
    ),
    Pointing.NOWHERE: phrase(
        "Verdict", "In Strict a needless guess always loses: another cell was provably safe."
    ),
}
_BETTER = {
    Pointing.AT_MARK: phrase("Verdict", "the cell marked “?”"),
    Pointing.AT_PLACE: phrase("Verdict", "the cell at {cell}"),
    Pointing.NOWHERE: phrase("Verdict", "another cell"),
}
_HABITS = {
    Habit.SLIP: phrase("Verdict", "Slip"),
    Habit.EARLY_GUESS: phrase("Verdict", "Early guess"),
    Habit.POOR_GUESS: phrase("Verdict", "Poor guess"),
}
_MARKS = {
    MoveVerdict.POOR_GUESS: Mark.GUESS,
    MoveVerdict.NEEDLESS_GUESS: Mark.SAFE,
    MoveVerdict.WRONG_FLAG: Mark.WRONG_FLAG,
}
_GUESSES = MoveVerdict.FORCED_GUESS, MoveVerdict.POOR_GUESS, MoveVerdict.NEEDLESS_GUESS
_SAME_RISK = 1e-9


def heading(what: Judgement | Hesitation) -> str:
    if isinstance(what, Hesitation):
        return translate("Verdict", "Hesitated for {time}").format(time=seconds(what.duration_ms))
    if what.rescued:
        return translate("Verdict", "Rescued guess")
    return translate("Verdict", _NAMES[what.verdict])


def cause_title(cause: Cause) -> str:
    return translate("Verdict", _HABITS[cause]) if isinstance(cause, Habit) else pattern_title(cause)


def poor_guess(cost: Price | Judgement, better: Cell, pointing: Pointing) -> str:
    """Set a guess beside a better one, in chance to win where that is known and otherwise in risk."""
    if cost.win_chance is None or cost.best_win_chance is None:
        text = translate("Verdict", "A poor guess: its risk was {own}, and that of {better} only {best}.")
        own, best = cost.risk, cost.best_risk
    else:
        text = translate("Verdict", "A poor guess: its chance to win was {own}, against {best} for {better}.")
        own, best = cost.win_chance, cost.best_win_chance
    name = translate("Verdict", _BETTER[pointing]).format(cell=places([better]))
    return text.format(own=chance_text(own), better=name, best=chance_text(best))


def marks_of(judgement: Judgement) -> dict[Cell, Mark]:
    """Return the marks that a verdict's sentence points at."""
    if judgement.verdict is MoveVerdict.PROVABLE_MINE:
        return proving_clues(judgement)
    mark = _MARKS.get(judgement.verdict)
    pointed_at = {judgement.other: mark} if mark and judgement.other else {}
    return dict.fromkeys(judgement.fifty_fifty, Mark.FIFTY_FIFTY) | pointed_at


def proving_clues(judgement: Judgement) -> dict[Cell, Mark]:
    """Return rings for the numbers that prove a verdict's cell, if they do so without the mine count."""
    if any(step.rule is Rule.MINES_LEFT for step in judgement.steps):
        return {}
    return {clue: Mark.CLUE for step in judgement.steps for clue in step.clues}


def ringed_sentence(clues: int) -> str:
    """Give the verdict on a loss in Strict, when its proof is ringed on the board."""
    return translate(
        "Verdict",
        "In Strict a needless guess loses. By the %n ringed number(s), the ticked cell was safe.",
        "",
        clues,
    )


def sentence(judgement: Judgement, pointing: Pointing) -> str:
    """Give a verdict in one sentence."""
    verdict, other = judgement.verdict, judgement.other
    if verdict is MoveVerdict.SAFE:
        return translate("Verdict", "This move was sure to be safe.")
    if verdict is MoveVerdict.PROVABLE_MINE:
        return _provable_mine(judgement, pointing)
    if verdict is MoveVerdict.POOR_GUESS and other:
        return poor_guess(judgement, other, pointing)
    if judgement.is_punished:
        text = translate("Verdict", _PUNISHED[pointing])
    elif judgement.fifty_fifty and verdict is not MoveVerdict.NEEDLESS_GUESS:
        text = _fifty_fifty(judgement)
    elif verdict is not MoveVerdict.FORCED_GUESS:
        text = translate("Verdict", _MISTAKES[verdict, pointing])
    elif _is_free(judgement):
        text = translate("Verdict", "A forced guess, which is free in this mode.")
    elif safer_guess(judgement):
        text = translate("Verdict", "A forced guess with a risk of {risk}; the best guess had {best}.")
    else:
        text = translate("Verdict", "A forced guess with a risk of {risk}, and a sound one.")
    return text.format(
        risk=chance_text(judgement.risk, judgement.exact),
        best=chance_text(judgement.best_risk, judgement.exact),
        cell=places([other] if other else []),
    )


def _provable_mine(judgement: Judgement, pointing: Pointing) -> str:
    clues = list(proving_clues(judgement))
    if judgement.pattern is PatternName.MINE_COUNT:
        return translate("Verdict", "Counting the mines proved that cell to be one.")
    if clues and pointing is Pointing.AT_MARK:
        return translate("Verdict", "By the %n ringed number(s), that cell was a mine.", "", len(clues))
    text = translate("Verdict", "That cell could be proved to be a mine.")
    where = translate("Coach", "Look at: {cells}.").format(cells=places(clues))
    return joined(text, where if clues and pointing is Pointing.AT_PLACE else "")


def _fifty_fifty(judgement: Judgement) -> str:
    if _is_free(judgement):
        return translate("Verdict", "A real 50/50, which is free in this mode.")
    return translate("Verdict", "A real 50/50: no number could ever have decided it.")


def safer_guess(judgement: Judgement) -> Cell | None:
    """Return the cell that would have been the best guess, unless the move was as safe.

    Nothing is safer than a 50/50, which has to be guessed sooner or later.
    """
    if judgement.fifty_fifty:
        return None
    is_forced = judgement.verdict is MoveVerdict.FORCED_GUESS and not _is_free(judgement)
    return judgement.other if is_forced and judgement.risk - judgement.best_risk >= _SAME_RISK else None


def paragraph(what: Judgement | Hesitation, pointing: Pointing) -> str:
    """Return all that there is to say of a review item, short of its proof."""
    if isinstance(what, Hesitation):
        if what.steps:
            return translate("Verdict", "The next move’s cell could be worked out.")
        if what.fifty_fifty:
            return translate("Verdict", "The next move’s cell was in a real 50/50: thinking cannot help.")
        return translate("Verdict", "No proof was found for the next move’s cell.")
    remarks = [sentence(what, pointing), why(what)]
    if what.fifty_fifty and what.verdict is MoveVerdict.NEEDLESS_GUESS:
        remarks.append(translate("Verdict", "It was a real 50/50 too, which had to be guessed in the end."))
    elif what.sealed and not what.fifty_fifty:
        remarks.append(
            translate("Verdict", "These cells were sealed off, so waiting could tell nothing about them.")
        )
    if what.rescued:
        remarks.append(translate("Verdict", "A mine lay there, and was moved away."))
    elif what.verdict in _GUESSES and not (_is_free(what) or what.is_punished):
        remarks.append(
            translate("Verdict", "The guess hit a mine.")
            if what.fatal
            else translate("Verdict", "The guess was lucky.")
        )
    if (safer := safer_guess(what)) and pointing is Pointing.AT_PLACE:
        remarks.append(translate("Verdict", "The best guess was {cell}.").format(cell=places([safer])))
    elif safer and pointing is Pointing.AT_MARK:
        remarks.append(translate("Verdict", "The best guess is marked “?”."))
    if (
        what.verdict is MoveVerdict.WRONG_FLAG
        and not (what.missed and what.missed.cell == what.other)
        and what.risk < 1
    ):
        remarks.append(translate("Verdict", "That flag was a guess."))
    if not what.exact:
        remarks.append(
            translate("Verdict", "The position was too tangled to count, so a proof may be missing.")
        )
    return joined(*remarks)


def why(judgement: Judgement) -> str:
    """Say what kind of mistake it was, where no pattern's name does."""
    if judgement.cause is Habit.SLIP:
        return translate("Verdict", "It was a slip: single numbers were enough to see that.")
    if judgement.cause is Habit.EARLY_GUESS:
        return translate("Verdict", "You missed no pattern here, but guessed before looking elsewhere.")
    if judgement.verdict is MoveVerdict.POOR_GUESS and judgement.poor_for:
        return reason_words(judgement.poor_for)
    if judgement.poor_for:
        return translate("Verdict", "A clearly better guess was on offer.")
    return ""


def summary(review: Review, stakes: Stakes = Stakes.REAL) -> str:
    counts = Counter(judgement.verdict for judgement in review.judgements.values())
    mistakes = sum(count for verdict, count in counts.items() if verdict.is_mistake)
    rescues = sum(judgement.rescued for judgement in review.judgements.values())
    if stakes is Stakes.REAL:
        text = translate("Verdict", "{safe}, {forced}, {mistakes}")
    else:
        text = translate("Verdict", "{safe}, {forced}, {rescues}, {mistakes}")
    return text.format(
        rescues=translate("Verdict", "%n rescue(s)", "", rescues),
        safe=translate("Verdict", "%n safe move(s)", "", counts[MoveVerdict.SAFE]),
        forced=translate("Verdict", "%n forced guess(es)", "", counts[MoveVerdict.FORCED_GUESS]),
        mistakes=translate("Verdict", "%n mistake(s)", "", mistakes),
    )


def _is_free(judgement: Judgement) -> bool:
    is_forced = judgement.verdict is MoveVerdict.FORCED_GUESS
    return is_forced and judgement.stakes is not Stakes.REAL and not judgement.fatal
