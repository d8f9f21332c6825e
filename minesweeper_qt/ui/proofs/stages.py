"""A hint as the stages in which it is given away: roughly where, then the clues, then each step."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import Position
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict
from minesweeper_qt.solver.deduction import Deduction, Line, PatternName, Rule, Turn, key_step, runs

from ..board.painting.area import Block
from ..text import translate
from . import deduction_text, walk_text
from .guess_text import guess_title, guess_words
from .marks import SUPPOSED_MINES, SUPPOSED_SAFE, Mark
from .pattern_text import pattern_sentence, pattern_title

_AREA = 5  # cells across
_BEFORE_THE_STEPS = 2
_RUNNERS_UP = Mark.RUNNER_UP_A, Mark.RUNNER_UP_B
_MOST_KNOWN = 1000  # more known cells than this are clutter, not help


@dataclass(frozen=True, slots=True)
class Stage:
    title: str
    text: str
    spoken: str = ""  # the text for those who cannot see the marks, where that differs
    focus: Cell | None = None
    marks: dict[Cell, Mark] = field(default_factory=dict)
    outline: Block | None = None
    pair: tuple[Cell, ...] = ()
    spoken_title: str = ""
    pattern: PatternName | None = None  # named before all else

    def speech(self) -> str:
        title = self.spoken_title or self.title
        if title[-1:].isalnum():  # or it would run on into the text
            title = translate("Train", "{words}.").format(words=title)
        return deduction_text.joined(pattern_sentence(self.pattern), title, self.spoken or self.text)


class Passage(NamedTuple):
    """What one stage tells of a proof: a step, a run of single numbers, or a line of a step's walk."""

    run: range
    line: Line | None = None


def passages(steps: Sequence[Deduction], *, joins_runs: bool = True) -> list[Passage]:
    parts = runs(steps) if joins_runs else [range(at, at + 1) for at in range(len(steps))]
    return [Passage(run, line) for run in parts for line in (*steps[run[-1]].walk, None)]


def _of_a_hint(advice: Advice) -> list[Passage]:
    """One who needs a supposition or a sum does not need single numbers spelt out."""
    return passages(advice.steps, joins_runs=any(step.walk or step.adds_up for step in advice.steps))


def stage_count(advice: Advice) -> int:
    return _BEFORE_THE_STEPS + len(_of_a_hint(advice)) if advice.steps else 1


def first_step(advice: Advice) -> int:
    """Return the stage at which the reasoning starts."""
    return _BEFORE_THE_STEPS if advice.steps else 0


def stage_of(advice: Advice, index: int, position: Position, stakes: Stakes = Stakes.REAL) -> Stage:
    if not advice.steps:
        return _guess(advice, stakes)
    if index < _BEFORE_THE_STEPS:
        stage = _clues(advice) if index else _whereabouts(advice, position)
        return replace(stage, pattern=key_step(advice.steps).pattern)
    return passage_stage(advice, _of_a_hint(advice)[index - _BEFORE_THE_STEPS])


def passage_stage(advice: Advice, passage: Passage) -> Stage:
    run, line = passage
    if line:
        return _supposing(advice.steps[: run.stop], line)
    stage = _answer(advice) if run.stop == len(advice.steps) else _step(advice.steps[: run.stop])
    steps = advice.steps[run.start : run.stop]
    if len(steps) == 1:
        return stage
    if run.stop == len(advice.steps):  # the last number gives the answer, so it alone is ringed
        lead = translate("Train", "Single numbers, one after another, settle the cells with small marks.")
        found = (deduction_text.findings(_together(steps[:-1])), stage.spoken)
        text = deduction_text.joined(lead, stage.text)
        return replace(stage, text=text, spoken=deduction_text.joined(lead, *found), pattern=None)
    step = _together(steps)
    text = translate("Coach", "Each ringed number, read by itself, settles the marked cells beside it.")
    where = translate("Coach", "Look at: {cells}.").format(cells=deduction_text.places(step.clues))
    return Stage(
        translate("Coach", "On the way: what single numbers show."),
        text,
        deduction_text.joined(where, text, deduction_text.findings(step)),
        stage.focus,
        _marks([*advice.steps[: run.start], step]),
    )


def _together(steps: Sequence[Deduction]) -> Deduction:
    def all_of(name: str) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for step in steps for cell in getattr(step, name)))

    return replace(
        steps[-1],
        clues=all_of("clues"),
        safe=all_of("safe"),
        mines=all_of("mines"),
        known_mines=all_of("known_mines"),
        known_safe=all_of("known_safe"),
    )


def odds_stage(advice: Advice) -> Stage:
    """Return the answer about a cell that the player chose, and of which nothing can be proved."""
    title = translate("Coach", "Nothing was proved about this cell.")
    return _unproved(
        advice, guess_title(advice) if advice.is_fifty_fifty else title, deduction_text.verdict(advice)
    )


def _guess(advice: Advice, stakes: Stakes) -> Stage:
    if stakes is not Stakes.REAL:  # no guess is worse than another
        advice = replace(advice, runners_up=())
    text, spoken = (guess_words(advice, stakes, marked=each) for each in (True, False))
    return _unproved(advice, guess_title(advice), text, spoken)


def _unproved(advice: Advice, title: str, text: str, spoken: str = "") -> Stage:
    marks = dict.fromkeys(advice.fifty_fifty, Mark.FIFTY_FIFTY)
    marks |= {guess.cell: mark for guess, mark in zip(advice.runners_up, _RUNNERS_UP, strict=False)}
    pattern = PatternName.FIFTY_FIFTY if advice.is_fifty_fifty else None
    return Stage(title, text, spoken, advice.cell, marks | {advice.cell: Mark.GUESS}, pattern=pattern)


def _whereabouts(advice: Advice, position: Position) -> Stage:
    step = key_step(advice.steps)  # which is named, so the outline takes in its numbers
    all_rows, all_cols = zip(advice.cell, *(() if step.rule is Rule.MINES_LEFT else step.clues), strict=True)
    rows, cols = _span(all_rows, position.height), _span(all_cols, position.width)
    if advice.verdict is CellVerdict.WRONG_FLAG:
        title = translate("Coach", "One of your flags is wrong.")
    elif advice.verdict is CellVerdict.MINE:
        title = translate("Coach", "There is a certain mine.")
    else:
        title = translate("Coach", "There is a safe move.")
    middle, outline = (rows[len(rows) // 2], cols[len(cols) // 2]), Block(rows, cols)
    return Stage(title, *outline_words(outline), middle, outline=outline)


def outline_words(outline: Block) -> tuple[str, str]:
    """Send the player to an outline: one who sees it, and one who does not."""
    rows, cols = outline
    text = translate("Coach", "Look inside the outline: rows {top} to {bottom}, columns {left} to {right}.")
    text = text.format(top=rows.start + 1, bottom=rows.stop, left=cols.start + 1, right=cols.stop)
    return translate("Coach", "Look inside the outline."), text


def _span(places: Sequence[int], length: int) -> range:
    """Return a stretch that holds some rows or columns. It snaps to a grid, to keep the first a secret."""
    at = places[0]
    start = max(min(at - at % (_AREA - 2) - 1, length - _AREA), 0)
    return range(min(start, *places), max(min(start + _AREA, length), max(places) + 1))


def _clues(advice: Advice) -> Stage:
    walks = [step for step in advice.steps if step.walk]
    clues = list(dict.fromkeys(clue for step in walks[:1] or advice.steps for clue in step.clues))
    if not clues:
        title = translate("Coach", "Count the mines.")
        text = translate("Coach", "How many are still to be found, and how many cells could hold them?")
        return Stage(title, text)
    title = translate("Coach", "Look at the %n ringed number(s).", "", len(clues))
    counts = any(step.rule is Rule.MINES_LEFT for step in walks[:1] or advice.steps)
    count = translate("Coach", "You will also need the number of mines that are left.") if counts else ""
    if walks:
        nudge = translate(
            "Coach", "Suppose that a cell is a mine, or safe, and follow it until something breaks."
        )
        first = "" if advice.steps[0].walk else translate("Coach", "Some easier cells come first.")
        text = deduction_text.joined(first, nudge, count)
    elif count:
        text = count
    elif len(advice.steps) > 1:
        text = translate("Coach", "It takes %n step(s). What can you work out first?", "", len(advice.steps))
    elif len(clues) == 1:
        text = translate("Coach", "How many mines does it need, and which cells could hold them?")
    elif advice.steps[0].pattern in deduction_text.FIXED_PATTERNS:
        text = translate("Coach", "They make a {pattern}. Where must the mines be?")
        text = text.format(pattern=pattern_title(advice.steps[0].pattern))
    else:
        text = translate("Coach", "Which covered cells do they share, and how many mines fit there?")
    where = translate("Coach", "Look at: {cells}.").format(cells=deduction_text.places(clues))
    return Stage(title, text, deduction_text.joined(where, text), clues[0], dict.fromkeys(clues, Mark.CLUE))


def _step(steps: Sequence[Deduction]) -> Stage:
    step = steps[-1]
    if step.mines:
        title = translate("Coach", "On the way: %n mine(s).", "", len(step.mines))
    else:
        title = translate("Coach", "On the way: %n safe cell(s).", "", len(step.safe))
    return Stage(
        title,
        walk_text.why(step, marked=True),
        spoken=deduction_text.joined(walk_text.why(step, marked=False), deduction_text.findings(step)),
        focus=(step.mines + step.safe)[0],
        marks=_marks(steps),
        pair=_pair(step),
        pattern=step.pattern,
    )


def _pair(step: Deduction | None) -> tuple[Cell, ...]:
    return step.clues if step and step.shared and step.rule is Rule.TWO_CLUES else ()


def _supposing(steps: Sequence[Deduction], line: Line) -> Stage:
    """Show a line of the last step's walk: all that is supposed so far, and the numbers in use."""
    *earlier, step = steps
    read = line.reading or replace(step, clues=(), known_mines=(), known_safe=())
    marks = _marks([*earlier, replace(read, mines=(), safe=())])
    if line.turn is Turn.BREAK:
        marks |= dict.fromkeys(read.clues if read.rule is Rule.MINES_LEFT else read.clues[:1], Mark.BROKEN)
    for cells, (outright, fresh, older) in (line.mines, SUPPOSED_MINES), (line.safe, SUPPOSED_SAFE):
        for cell in cells:
            marks[cell] = outright if cell in line.premises else fresh if cell in line.fresh else older
    text, spoken = (walk_text.line_words(line, marked=each) for each in (True, False))
    focus = (line.fresh + read.clues + line.premises)[0]
    return Stage(
        walk_text.line_title(line), text, spoken, focus, marks, pair=_pair(line.reading), pattern=step.pattern
    )


def _answer(advice: Advice) -> Stage:
    stage = _step(advice.steps)
    wrong = {advice.cell: Mark.WRONG_FLAG} if advice.verdict is CellVerdict.WRONG_FLAG else {}
    title, spoken = deduction_text.verdict(advice, marked=True), deduction_text.verdict(advice)
    return replace(stage, title=title, spoken_title=spoken, focus=advice.cell, marks=stage.marks | wrong)


def _marks(steps: Sequence[Deduction]) -> dict[Cell, Mark]:
    """Mark the last step, and keep in sight what the steps before it found."""
    *earlier, step = steps
    mines = [*step.known_mines, *(cell for each in earlier for cell in each.mines)]
    safe = [*step.known_safe, *(cell for each in earlier for cell in each.safe)]
    groups: list[tuple[Sequence[Cell], Mark]] = [(step.shared, Mark.SHARED), (step.clues, Mark.CLUE)]
    if len(mines) + len(safe) <= _MOST_KNOWN:
        groups += (mines, Mark.KNOWN_MINE), (safe, Mark.KNOWN_SAFE)
    groups += (step.mines, Mark.MINE), (step.safe, Mark.SAFE)
    return {cell: mark for cells, mark in groups for cell in cells}
