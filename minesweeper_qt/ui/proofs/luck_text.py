"""What a review says of chance: the chance to win by a move, and the luck of a whole game."""

from math import isclose, prod

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver.advice.review import Judgement, MoveVerdict, Review

from ..text import translate
from .deduction_text import chance_text, joined

# Each is said from some chance of getting through upwards.
_GOT_THROUGH = (
    (0.75, phrase("Luck", "A little lucky.")),
    (0.25, phrase("Luck", "Lucky.")),
    (0, phrase("Luck", "Very lucky.")),
)
_HIT_A_MINE = (0.501, phrase("Luck", "Unlucky.")), (0, phrase("Luck", "The odds were not with you."))
_NEEDLESS = ((0, phrase("Luck", "Not bad luck: another cell was safe.")),)


def win_chance_sentence(judgement: Judgement) -> str:
    """Set a move's chance to win beside the best, unless the win was sure or its verdict has done so."""
    own, best = judgement.win_chance, judgement.best_win_chance
    if own is None or best is None or isclose(own, 1) or judgement.verdict is MoveVerdict.POOR_GUESS:
        return ""
    if isclose(own, best):
        text = translate("Luck", "Chance to win with this move: {own}. No move had more.")
    elif chance_text(own) == chance_text(best):
        text = translate("Luck", "Chance to win with this move: {own}. The best had barely more.")
    else:
        text = translate("Luck", "Chance to win with this move: {own}. With the best: {best}.")
    return text.format(own=chance_text(own), best=chance_text(best))


def luck_sentence(review: Review) -> str:
    """Say how lucky a game was. A guess whose outcome the mode decides takes no luck."""
    guesses = [each for each in review.judgements.values() if each.is_guess]
    if not guesses:
        return translate("Luck", "Luck played no part: there was no guess.")
    if not (risked := [each for each in guesses if _is_left_to_chance(each)]):
        return translate("Luck", "Luck played no part: the mode’s rules decided every guess.")
    chance = prod(1 - each.risk for each in risked)
    fatal = {each.verdict for each in risked if each.fatal}
    grades = _NEEDLESS if MoveVerdict.NEEDLESS_GUESS in fatal else _HIT_A_MINE if fatal else _GOT_THROUGH
    grade = next(words for least, words in grades if chance >= least)
    odds = translate(
        "Luck", "The chance of getting through this game’s %n guess(es) was {chance}.", "", len(risked)
    )
    exact = all(each.exact for each in risked)
    return joined(translate("Luck", grade), odds.format(chance=chance_text(chance, exact)))


def _is_left_to_chance(guess: Judgement) -> bool:
    if guess.stakes is Stakes.FAIR:
        return guess.fatal or not (guess.verdict.is_forced or guess.rescued)
    return guess.stakes is Stakes.REAL
