"""What a training page shows at one time, and the slides that explain an answer or teach an idea."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from math import dist
from typing import NamedTuple

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import FLAG, HIT_MINE, OTHER_MINE
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict, walked
from minesweeper_qt.solver.advice.pricing import Reason
from minesweeper_qt.solver.deduction import Rule, key_step
from minesweeper_qt.training.answers import AnswerJudgement, fitting_layout, with_mines
from minesweeper_qt.training.course.demonstrations import TeachingPoint
from minesweeper_qt.training.exercise import Exercise, Goal, with_symbols
from minesweeper_qt.training.guesses import GuessFigure
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.proofs.deduction_text import chance_text, joined, places, verdict
from minesweeper_qt.ui.proofs.guess_text import reason_words
from minesweeper_qt.ui.proofs.marks import SUPPOSED_MINES, SUPPOSED_SAFE, Mark
from minesweeper_qt.ui.proofs.stages import Stage, first_step, outline_words, stage_of
from minesweeper_qt.ui.proofs.verdict_text import Pointing, poor_guess
from minesweeper_qt.ui.text import translate

from .proof_steps import step_stage

_AT_A_GLANCE = 130  # cells; on a larger board, an outline says where to look
_SHORT_PROOF = 3  # steps; a longer one leaves out those that read a single number
_QUESTIONS = {
    Goal.OPEN_SAFE: (
        phrase("Train", "Open a safe cell."),
        phrase("Train", "Any cell that is certain to be safe is right. A lucky guess is not."),
    ),
    Goal.FLAG_MINE: (
        phrase("Train", "Flag a mine."),
        phrase("Train", "Right-click a cell that is certain to be a mine, or press {key} on it."),
    ),
    Goal.OPEN_OR_GUESS: (
        phrase("Train", "Is it a real 50/50?"),
        phrase("Train", "Open a safe cell if there is one. If there is none, say so."),
    ),
    Goal.BEST_GUESS: (
        phrase("Train", "Choose a good guess."),
        phrase("Train", "No cell is safe. Open the one that gives you the best chance to win."),
    ),
    Goal.SAFEST_GUESS: (
        phrase("Train", "Choose the safest guess."),
        phrase("Train", "No cell is safe. Open one that is the least likely to be a mine."),
    ),
}


class Tone(Enum):
    """A tone's value is the name of an icon."""

    PLAIN = ""
    RIGHT = "tick"
    WRONG = "cross"


class Slide(NamedTuple):
    position: StaticPosition
    stage: Stage
    tone: Tone = Tone.PLAIN
    has_legend: bool = False
    phase: Phase = Phase.PLAYING  # for the look of the board
    figure: GuessFigure | None = None  # which is written on every undecided cell


def question_slide(
    exercise: Exercise, position: StaticPosition, flag_key: str, aside: Sequence[Cell]
) -> Slide:
    """`aside` holds the proved cells that the player has found, and that do not finish the exercise."""
    title, text = (translate("Train", each) for each in _QUESTIONS[exercise.goal])
    text, wants_mine = text.format(key=flag_key), exercise.goal is Goal.FLAG_MINE
    if exercise.answers and not wants_mine:
        text = translate("Train", "Find the step that you missed here. A lucky guess does not count.")
    if aside and wants_mine:
        text = translate("Train", "That is a mine too, but not the one that you missed.")
    elif aside:
        text = translate("Train", "That cell is safe too, but it is not the step that you missed.")
    marks = dict.fromkeys(aside, Mark.KNOWN_MINE if wants_mine else Mark.KNOWN_SAFE)
    if not (exercise.area and (aside or position.width * position.height > _AT_A_GLANCE)):
        return Slide(position, Stage(title, text, marks=marks))
    rows, cols = (range(min(each), max(each) + 1) for each in zip(*exercise.area, strict=True))
    outline = Block(rows, cols).with_rim(position)
    seen, spoken = (joined(text, each) for each in outline_words(outline))
    return Slide(position, Stage(title, seen, spoken, marks=marks, outline=outline))


def hint_slide(position: StaticPosition, goal: Goal, solution: Advice) -> Slide:
    """Return the question again, with the numbers that answer it ringed."""
    title = translate("Train", _QUESTIONS[goal][0])
    if goal is Goal.OPEN_OR_GUESS:  # ringed numbers would give the answer away
        text = translate("Train", "Can any covered cell be proved safe, by a number or by the counter?")
        return Slide(position, Stage(title, text))
    if goal in (Goal.BEST_GUESS, Goal.SAFEST_GUESS):
        text = translate(
            "Train", "Which cells are the least likely to be mines, and which would tell you most?"
        )
        return Slide(position, Stage(title, text))
    clues = stage_of(walked(solution, position), first_step(solution) - 1, position)
    text, spoken = joined(clues.title, clues.text), joined(clues.title, clues.spoken or clues.text)
    return Slide(position, replace(clues, title=title, text=text, spoken=spoken))


def teaching_slide(step: TeachingPoint) -> Slide:
    diagram, text = step.diagram, translate("Course", step.text)
    groups = {
        Mark.CLUE: (step.ringed, translate("Train", "Ringed: {cells}.")),
        Mark.SHARED: (step.striped, translate("Train", "Striped: {cells}.")),
        Mark.MINE: (step.mines, translate("Train", "Mines: {cells}.")),
        Mark.SAFE: (step.safe, translate("Train", "Safe: {cells}.")),
        Mark.MEANT: (step.best, translate("Train", "Best: {cells}.")),
    }
    marks = {cell: mark for mark, (letters, _) in groups.items() for cell in diagram.cells(letters)}
    lists = [*groups.values(), (step.supposed, groups[Mark.MINE][1])]
    where = [words.format(cells=places(diagram.cells(letters))) for letters, words in lists if letters]
    position = with_symbols(diagram.position, dict.fromkeys(diagram.cells(step.supposed), OTHER_MINE))
    outline = next((Block.at(*cell).with_rim(position) for cell in diagram.cells(step.outlined)), None)
    title = translate("Course", step.title)
    stage = Stage(title, text, joined(text, *where), marks=marks, outline=outline)
    return Slide(position, stage, figure=step.figure)


def answer_slides(exercise: Exercise, judgement: AnswerJudgement) -> list[Slide]:
    """Say whether an answer is right and why. After a wrong one, go on to the solution."""
    position, chosen, solution = exercise.position, judgement.chosen, judgement.solution
    if exercise.goal is Goal.BEST_GUESS:
        return _guess_slides(position, judgement)
    if exercise.goal is Goal.OPEN_OR_GUESS and solution.verdict is CellVerdict.GUESS:
        if judgement.is_right:
            title = translate("Train", "Right: it is a real 50/50.")
            return _two_layouts(position, solution.cell, title, Tone.RIGHT)
        ending = _two_layouts(position, solution.cell, translate("Train", "It is a real 50/50."), Tone.PLAIN)
    elif judgement.is_right:
        return _praise(exercise, solution)
    elif exercise.goal is Goal.FLAG_MINE:
        way = translate("Train", "On the way to a mine")
        ending = _solution(position, solution, way, translate("Train", "What you could have flagged"))
    else:
        way = translate("Train", "On the way to a safe cell")
        ending = _solution(position, solution, way, translate("Train", "What you could have opened"))
    if judgement.gave_up:
        return ending
    if chosen is None:
        title = translate("Train", "It only looks like a 50/50.")
        text = translate("Train", "There is a safe cell, so there is no need to guess yet.")
        return [Slide(position, Stage(title, text), Tone.WRONG), *ending]
    if chosen.verdict is CellVerdict.GUESS:
        return [_guess(exercise, chosen, judgement.counterexample), *ending]
    refutation = _refutation(position, chosen)
    is_shown = any(slide.stage.marks.get(solution.cell) in (Mark.SAFE, Mark.MINE) for slide in refutation)
    return refutation + ([] if is_shown else ending)


def _guess_slides(position: StaticPosition, judgement: AnswerJudgement) -> list[Slide]:
    """Set the player's guess beside the best one, and say why that is better."""
    chosen, cost = judgement.chosen, judgement.price
    if chosen is None or cost is None or chosen.verdict is CellVerdict.MINE:
        best = Slide(position, stage_of(judgement.solution, 0, position), has_legend=True)
        return [*(_refutation(position, chosen) if chosen else ()), best]
    if judgement.is_right:
        text = translate("Train", "Its chance of a mine was {chance}.").format(chance=chance_text(cost.risk))
        if cost.win_chance is not None:
            wins = translate("Train", "Its chance to win was {own}, and the best was {best}.")
            own, most = chance_text(cost.win_chance), chance_text(cost.best_win_chance or 0)
            text = joined(text, wins.format(own=own, best=most))
        title, marks = translate("Train", "Right: a sound guess."), {chosen.cell: Mark.GUESS}
        return [Slide(position, Stage(title, text, focus=chosen.cell, marks=marks), Tone.RIGHT)]
    text, spoken = (
        joined(poor_guess(cost, cost.best, pointing), reason_words(cost.reason or Reason.SAFER))
        for pointing in (Pointing.AT_MARK, Pointing.AT_PLACE)
    )
    marks = {chosen.cell: Mark.MEANT, cost.best: Mark.GUESS}
    stage = Stage(translate("Train", "There was a better guess."), text, spoken, cost.best, marks)
    return [Slide(position, stage, Tone.WRONG)]


def proof_slides(position: StaticPosition, advice: Advice, start: int = 0) -> list[Slide]:
    """Return a proof from one of its steps on. A long one shows what single numbers settle all at once."""
    if not advice.steps:
        return [Slide(position, stage_of(advice, 0, position), has_legend=True)]
    advice = walked(advice, position)
    steps = range(start, len(advice.steps))
    is_short = len(steps) <= _SHORT_PROOF
    shown = [at for at in steps if is_short or at == steps[-1] or advice.steps[at].rule is not Rule.ONE_CLUE]
    skipped = translate("Train", "Single numbers, one after another, settle the cells with small marks.")
    slides: list[Slide] = []
    for at in shown:
        stage, *rest = (step_stage(position, advice, at, line) for line in (*advice.steps[at].walk, None))
        if at > start and at - 1 not in shown:
            stage = replace(stage, text=joined(skipped, stage.text), spoken=joined(skipped, stage.spoken))
        slides += (Slide(position, each, has_legend=True) for each in (stage, *rest))
    return slides


def _solution(position: StaticPosition, advice: Advice, way: str, end: str) -> list[Slide]:
    *before, last = proof_slides(position, advice)
    return _titled(before, way) + _titled([last], end)


def _titled(slides: list[Slide], title: str) -> list[Slide]:
    """Say in each heading what the steps are for. A screen reader still hears which cell each decides."""
    titled = []
    for slide in slides:
        finding = slide.stage.spoken_title or slide.stage.title
        spoken = translate("Train", "{purpose}: {finding}").format(purpose=title, finding=finding)
        titled.append(slide._replace(stage=replace(slide.stage, title=title, spoken_title=spoken)))
    return titled


def _why(advice: Advice) -> str:
    if advice.verdict is CellVerdict.MINE:
        return translate("Train", "Why your cell is a mine")
    return translate("Train", "Why your cell is safe")


def _praise(exercise: Exercise, advice: Advice) -> list[Slide]:
    """Show the step of the proof that matters most, and the way from there to the player's cell."""
    position, advice = exercise.position, walked(advice, exercise.position)
    key = advice.steps.index(key_step(advice.steps))
    is_walked = bool(advice.steps[key].walk)
    stage, rest = step_stage(position, advice, key), proof_slides(position, advice, key + (not is_walked))
    if exercise.goal is Goal.OPEN_OR_GUESS:
        title = translate("Train", "Right: there was no need to guess.")
    else:
        title = translate("Train", "Right!")
    if rest:
        own = Mark.MINE if advice.verdict is CellVerdict.MINE else Mark.SAFE
        follows = translate("Train", "Your cell follows from that.") if key + 1 < len(advice.steps) else ""
        more = joined(follows, translate("Train", "The next steps show why.") if is_walked else "")
        text, spoken = joined(stage.text, more), joined(stage.spoken, more)
        stage = replace(stage, text=text, spoken=spoken, marks=stage.marks | {advice.cell: own})
    first = Slide(position, replace(stage, title=title, spoken_title=""), Tone.RIGHT, has_legend=True)
    return [first, *_titled(rest, _why(advice))]


def _refutation(position: StaticPosition, chosen: Advice) -> list[Slide]:
    """Prove that the chosen cell is the opposite of what was asked for, and keep it in sight throughout."""
    if chosen.verdict is CellVerdict.MINE:
        title, symbol, own = translate("Train", "That cell is a mine."), HIT_MINE, {}
    else:
        title, symbol = translate("Train", "That cell is safe, not a mine."), FLAG
        own = {chosen.cell: Mark.WRONG_FLAG}
    shown, proof = with_symbols(position, {chosen.cell: symbol}), []
    for slide in proof_slides(position, chosen):
        if slide.stage.marks.get(chosen.cell) in SUPPOSED_MINES + SUPPOSED_SAFE:
            proof.append(slide)
            continue
        others = {cell: mark for cell, mark in slide.stage.marks.items() if cell != chosen.cell}
        proof.append(Slide(shown, replace(slide.stage, marks=others | own), has_legend=True))
    named = verdict(chosen)
    if len(proof) == 1:
        return [Slide(shown, replace(proof[0].stage, title=title, spoken_title=named), Tone.WRONG, True)]
    text = translate("Train", "The next steps show why.")
    first = Slide(shown, Stage(title, text, focus=chosen.cell, marks=own, spoken_title=named), Tone.WRONG)
    return [first, *_titled(proof, _why(chosen))]


def _guess(exercise: Exercise, chosen: Advice, layout: tuple[str, ...]) -> Slide:
    title = translate("Train", "That was a guess.")
    risk = translate("Train", "Its chance of a mine was {chance}.")
    text = risk.format(chance=chance_text(chosen.mine_chance, chosen.exact))
    shown, marks = exercise.position, {chosen.cell: Mark.GUESS}
    if layout and exercise.goal is Goal.FLAG_MINE:
        shown = with_mines(shown, layout)
        why = translate("Train", "These mines fit every number, and leave your cell empty.")
        text = joined(why, text)
    elif layout:
        shown, marks = with_symbols(with_mines(shown, layout), {chosen.cell: HIT_MINE}), {}
        why = translate("Train", "These mines fit every number, and one of them is in your cell.")
        text = joined(why, text)
    named = translate("Train", "The cell at {cell} was a guess.").format(cell=places([chosen.cell]))
    spoken = joined(text, _mines_named(shown, chosen.cell))
    return Slide(shown, Stage(title, text, spoken, chosen.cell, marks, spoken_title=named), Tone.WRONG)


def _mines_named(shown: StaticPosition, near: Cell) -> str:
    """Say where a layout on show has its mines, the nearest to a cell first."""
    rows = enumerate(shown.rows)
    mines = [(r, c) for r, text in rows for c, symbol in enumerate(text) if symbol in HIT_MINE + OTHER_MINE]
    mines.sort(key=lambda cell: dist(cell, near))
    return translate("Train", "Mines: {cells}.").format(cells=places(mines)) if mines else ""


def _two_layouts(position: StaticPosition, cell: Cell, title: str, tone: Tone) -> list[Slide]:
    texts = (
        translate("Train", "The mines may lie like this…"),
        translate("Train", "…or like this. Both fit every number, and the counter too."),
    )
    ways = (with_mines(position, fitting_layout(position, cell, has_mine)) for has_mine in (True, False))
    return [
        Slide(shown, Stage(title, text, joined(text, _mines_named(shown, cell)), cell), tone)
        for shown, text in zip(ways, texts, strict=True)
    ]
