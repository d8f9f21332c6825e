"""A review's verdicts in the player's language."""

from collections import Counter

from ...core.problem import phrase
from ...solver.review import Hesitation, Judgement, MoveVerdict, Review
from ..text import seconds, translate
from .deduction_text import chance_text, findings, joined, places, reason

_NAMES = {
    MoveVerdict.SAFE: phrase("Verdict", "Proved safe"),
    MoveVerdict.FORCED_GUESS: phrase("Verdict", "Forced guess"),
    MoveVerdict.NEEDLESS_GUESS: phrase("Verdict", "Needless guess"),
    MoveVerdict.PROVABLE_MINE: phrase("Verdict", "Provable mine"),
    MoveVerdict.WRONG_FLAG: phrase("Verdict", "Chord on a wrong flag"),
}
_SAME_RISK = 1e-9


def heading(what: Judgement | Hesitation) -> str:
    if isinstance(what, Hesitation):
        return translate("Verdict", "Hesitated for {time}").format(time=seconds(what.duration_ms))
    return translate("Verdict", _NAMES[what.verdict])


def sentence(judgement: Judgement, *, discreet: bool = False) -> str:
    """Give a verdict in one sentence. A `discreet` one names no safe cell."""
    verdict, other = judgement.verdict, judgement.other
    if verdict is MoveVerdict.SAFE:
        return translate("Verdict", "This move was sure to be safe.")
    if verdict is MoveVerdict.PROVABLE_MINE:
        return translate("Verdict", "That cell could be proved to be a mine.")
    if verdict is MoveVerdict.FORCED_GUESS and judgement.risk - judgement.best_risk < _SAME_RISK:
        text = translate("Verdict", "A forced guess with a risk of {risk}, the lowest on offer.")
    elif verdict is MoveVerdict.FORCED_GUESS:
        text = translate("Verdict", "A forced guess with a risk of {risk}; the lowest on offer was {best}.")
    elif verdict is MoveVerdict.NEEDLESS_GUESS and discreet:
        text = translate("Verdict", "A needless guess with a risk of {risk}: another cell was provably safe.")
    elif verdict is MoveVerdict.NEEDLESS_GUESS:
        text = translate("Verdict", "A needless guess with a risk of {risk}: {cell} was provably safe.")
    elif discreet:
        text = translate("Verdict", "A chord on a wrong flag, with a risk of {risk}.")
    else:
        text = translate("Verdict", "A chord on the wrong flag at {cell}, with a risk of {risk}.")
    return text.format(
        risk=chance_text(judgement.risk, judgement.exact),
        best=chance_text(judgement.best_risk, judgement.exact),
        cell=places([other] if other else []),
    )


def paragraphs(what: Judgement | Hesitation) -> list[str]:
    """Return all that there is to say of a review item, ending with its proof if it has one."""
    proof = [joined(reason(step), findings(step)) for step in what.steps]
    if isinstance(what, Hesitation):
        if proof:
            return [translate("Verdict", "The next move’s cell could be worked out:"), *proof]
        return [translate("Verdict", "No proof was found for the next move’s cell.")]
    remarks = [sentence(what)]
    if what.verdict is MoveVerdict.FORCED_GUESS and what.other and what.risk - what.best_risk >= _SAME_RISK:
        remarks.append(translate("Verdict", "The safest cell was {cell}.").format(cell=places([what.other])))
    if what.verdict in (MoveVerdict.FORCED_GUESS, MoveVerdict.NEEDLESS_GUESS):
        remarks.append(
            translate("Verdict", "It hit a mine.") if what.fatal else translate("Verdict", "It was lucky.")
        )
    if what.verdict is MoveVerdict.WRONG_FLAG and not proof:
        remarks.append(translate("Verdict", "That flag was a guess."))
    if not what.exact:
        remarks.append(
            translate("Verdict", "The position was too tangled to count, so a proof may be missing.")
        )
    return [joined(*remarks), *proof]


def summary(review: Review) -> str:
    counts = Counter(judgement.verdict for judgement in review.judgements.values())
    mistakes = sum(count for verdict, count in counts.items() if verdict.is_mistake)
    return translate("Verdict", "{safe}, {forced}, {mistakes}").format(
        safe=translate("Verdict", "%n safe move(s)", "", counts[MoveVerdict.SAFE]),
        forced=translate("Verdict", "%n forced guess(es)", "", counts[MoveVerdict.FORCED_GUESS]),
        mistakes=translate("Verdict", "%n mistake(s)", "", mistakes),
    )
