"""What the lessons on guessing say: help with a question, and an answer beside every cell's figure."""

from dataclasses import replace

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.advice.pricing import Price, Reason
from minesweeper_qt.training.answers import AnswerJudgement
from minesweeper_qt.training.course.lessons import FIFTY_FIRST, ODDS, TELLING
from minesweeper_qt.training.exercise import Exercise, Goal
from minesweeper_qt.training.guesses import GuessFigure, GuessFigures, Reveal
from minesweeper_qt.ui.proofs.deduction_text import chance_text, joined, places
from minesweeper_qt.ui.proofs.guess_text import reason_words
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import translate

from ..slides.slides import Slide, Tone

_HINTS = {
    ODDS: phrase(
        "Course",
        "Beside a number, divide the mines that it still needs by its covered cells. Is the least of those "
        "risks below the board’s average?",
    ),
    TELLING: phrase("Course", "Here are the risks. Which of the safest cells would tell you most?"),
    FIFTY_FIRST: phrase(
        "Course", "Here are the risks. Could any covered cell tell the two cells of a 50 % pair apart?"
    ),
}


def guided(lesson: str, position: StaticPosition, asked: Slide, *, is_hinted: bool) -> Slide:
    """Return a question with the count that saves the player counting cells, and perhaps its hint."""
    text = translate("Course", _HINTS[lesson]) if is_hinted else asked.stage.text
    if lesson == ODDS:
        figures = GuessFigures(position)
        count = translate("Course", "Mines left: {mines}, in {cells} covered cells.")
        text = joined(text, count.format(mines=figures.mines_left, cells=len(figures.risks)))
    shows_risks = is_hinted and lesson != ODDS and asked.position == position
    return asked._replace(
        stage=replace(asked.stage, text=text), figure=GuessFigure.RISK if shows_risks else None
    )


def guess_slides(lesson: str, exercise: Exercise, judgement: AnswerJudgement) -> list[Slide]:
    """Judge a guess with every cell's figure on show. Then show where the right one can lead."""
    position, best, cost = exercise.position, judgement.solution.cell, judgement.price
    figures, by_risk = GuessFigures(position), exercise.goal is Goal.SAFEST_GUESS
    marks = {best: Mark.MEANT}
    if judgement.chosen is None or cost is None:
        title, tone, own = translate("Course", "The best guess is ringed."), Tone.PLAIN, ""
    elif judgement.is_right:
        title, tone, own = translate("Train", "Right!"), Tone.RIGHT, ""
    else:
        title, tone, own = translate("Train", "There was a better guess."), Tone.WRONG, _own(cost)
        marks[judgement.chosen.cell] = Mark.GUESS
    if by_risk:
        words = _risk_words(figures, best)
    else:
        words = _win_words(figures, best, cost.reason if cost and not judgement.is_right else None)
    is_false = lesson == FIFTY_FIRST and not figures.fifty_fifties
    false = translate("Course", "No 50/50 here is real, so the even pair can wait.") if is_false else ""
    text = joined(false, own, words)
    spoken = joined(text, translate("Train", "Ringed: {cells}.").format(cells=places([best])))
    stage = Stage(title, text, spoken, best, marks)
    verdict = Slide(position, stage, tone, figure=GuessFigure.RISK if by_risk else GuessFigure.WIN)
    return [verdict, *(() if by_risk else (_outcome(best, each) for each in figures.reveals(best)))]


def _own(cost: Price) -> str:
    if cost.win_chance is None:
        return translate("Course", "Your cell’s risk is {risk}.").format(risk=chance_text(cost.risk))
    return translate("Course", "Your cell’s chance to win is {win}.").format(win=chance_text(cost.win_chance))


def _risk_words(figures: GuessFigures, best: Cell) -> str:
    field = figures.risks[min(figures.field)]
    if best in figures.field:
        text = translate(
            "Course", "The open field is safest, at {field}. Beside the numbers, the least risk is {edge}."
        )
    else:
        text = translate(
            "Course", "The ringed cell, beside a number, has a risk of {edge}. The open field has {field}."
        )
    share = translate(
        "Course",
        "The numbers leave about %n mine(s) for the field’s {cells} cells.",
        "",
        round(field * len(figures.field)),
    )
    edge = min(figures.risks[cell] for cell in figures.edge)
    text = text.format(field=chance_text(field), edge=chance_text(edge))
    return joined(text, share.format(cells=len(figures.field)))


def _win_words(figures: GuessFigures, best: Cell, reason: Reason | None) -> str:
    text = translate("Course", "The ringed cell has a risk of {risk}, and wins {win} of the time.")
    text = text.format(risk=chance_text(figures.risks[best]), win=chance_text(figures.wins[best]))
    if best in figures.fifty_fifties:
        reason = Reason.FIFTY_FIFTY
    key = translate("Course", "The figures are chances to win, with perfect play afterwards.")
    return joined(text, reason_words(reason) if reason else "", key)


def _outcome(cell: Cell, reveal: Reveal) -> Slide:
    title = translate("Course", "If the ringed cell shows {number}…").format(number=reveal.number)
    if reveal.safe:
        text = translate("Course", "The ticked cells are then certain to be safe.")
    elif reveal.is_won:
        text = translate("Course", "Only mines are then left, and you have won.")
    else:
        text = translate("Course", "You must then guess again.")
    safe = translate("Train", "Safe: {cells}.").format(cells=places(reveal.safe)) if reveal.safe else ""
    marks = {cell: Mark.CLUE} | dict.fromkeys(reveal.safe, Mark.SAFE)
    return Slide(reveal.position, Stage(title, text, joined(text, safe), cell, marks))
