"""What is said of a moment, as stages like a hint's: a move, or a review item and the steps of its proof."""

from dataclasses import replace
from functools import lru_cache

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.core.symbols import FLAG, QUESTION
from minesweeper_qt.records.record import MOVES, Event, Kind
from minesweeper_qt.records.replay_frames import Frame, ReplayFrames
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.solver.advice.nearby import cells_opened
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict, walked
from minesweeper_qt.solver.advice.review import Hesitation, Judgement, MoveVerdict
from minesweeper_qt.solver.proofs.walk_through import needs_walking
from minesweeper_qt.ui.proofs import verdict_text
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.luck_text import win_chance_sentence
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.pattern_text import pattern_sentence
from minesweeper_qt.ui.proofs.stages import Passage, Stage, passage_stage, passages
from minesweeper_qt.ui.proofs.verdict_text import Pointing
from minesweeper_qt.ui.text import move_title, translate

from ..route.words import detour_stage
from .items import ReviewItem

_walked = lru_cache(maxsize=1)(walked)  # for the item on show, whose stages are asked for one by one


def move_stage(frame: Frame, judgement: Judgement | None) -> tuple[Stage, str]:
    """Return the words for the move that led to a frame, and the same with its place, to be spoken."""
    event, text = frame.event, ""
    if judgement:
        text = joined(verdict_text.sentence(judgement, Pointing.NOWHERE), win_chance_sentence(judgement))
    if event is None:
        title = spoken = translate("Replay", "Before the first move")
    elif event.kind not in MOVES:
        title = spoken = (
            translate("Replay", "Undo") if event.kind is Kind.UNDO else translate("Replay", "Redo")
        )
    else:
        title, spoken = _move_name(event, frame.state), move_title(event, frame.state)
    return Stage(title, text), f"{spoken}\n{text}".strip()


def item_stage(item: ReviewItem, step: int, replay: ReplayFrames) -> tuple[Stage, str]:
    """Return a review item's verdict, at step 0, or else a step of its proof; and the same to be spoken."""
    what, move = item.what, replay.frames[item.frame].event
    assert move is not None
    if step == 0 or isinstance(what, Detour):
        stage = detour_stage(what) if isinstance(what, Detour) else _verdict(what, (move.row, move.col))
        title = "" if isinstance(what, Judgement) else stage.title  # a verdict's sentence names it
        return stage, f"{joined(pattern_sentence(stage.pattern), title)}\n{stage.spoken}".strip()
    advice, parts = _proof(what, item.frame, replay)
    stage = passage_stage(advice, parts[step - 1])
    title = _conclusion(advice) if step == len(parts) else stage.title
    return replace(stage, title=title), stage.speech()


def proof_length(item: ReviewItem | None, replay: ReplayFrames) -> int:
    """Return the number of stages in which an item's proof is shown."""
    if item is None or isinstance(item.what, Detour) or not item.what.steps:
        return 0
    return len(_proof(item.what, item.frame, replay)[1])


def _proof(what: Judgement | Hesitation, frame: int, replay: ReplayFrames) -> tuple[Advice, list[Passage]]:
    before, move = replay.frames[frame - 1].state, replay.frames[frame].event
    assert move is not None
    advice = _advice(what, before, move)
    if any(map(needs_walking, advice.steps)):
        advice = _walked(advice, StaticPosition.of(VisibleBoard.of(before)))
    return advice, passages(advice.steps)


def _move_name(move: Event, state: State) -> str:
    if state.phase is Phase.DEFEAT:
        return translate("Replay", "Hit a mine")
    if state.phase is Phase.VICTORY:
        return translate("Replay", "Cleared the board")
    if move.kind is Kind.OPEN:
        return translate("Replay", "Opened a cell")
    if move.kind is Kind.CHORD:
        return translate("Replay", "Opened the cells round a number")
    if (symbol := state.cells[move.row][move.col]) == FLAG:
        return translate("Replay", "Placed a flag")
    if symbol == QUESTION:
        return translate("Replay", "Placed a question mark")
    return translate("Replay", "Removed a mark")


def _verdict(what: Judgement | Hesitation, played: Cell) -> Stage:
    marks, focus, chances = dict.fromkeys(what.fifty_fifty, Mark.FIFTY_FIFTY), played, ""
    if isinstance(what, Judgement):
        safer, chances = verdict_text.safer_guess(what), win_chance_sentence(what)
        marks = {safer: Mark.GUESS} if safer else verdict_text.marks_of(what)
        focus = what.other if what.other and what.other in marks and not what.fifty_fifty else played
    text, spoken = (
        joined(verdict_text.paragraph(what, how), chances) for how in (Pointing.AT_MARK, Pointing.AT_PLACE)
    )
    return Stage(verdict_text.heading(what), text, spoken, focus, marks, pattern=what.pattern)


def _advice(what: Judgement | Hesitation, before: State, move: Event) -> Advice:
    """Return the hint that an item's proof would have made."""
    cell = what.missed.cell if isinstance(what, Judgement) and what.missed else cells_opened(before, move)[0]
    if cell in what.steps[-1].mines:
        return Advice(CellVerdict.MINE, cell, 1.0, what.steps)
    is_flag = isinstance(what, Judgement) and what.verdict is MoveVerdict.WRONG_FLAG and cell == what.other
    return Advice(CellVerdict.WRONG_FLAG if is_flag else CellVerdict.SAFE, cell, 0.0, what.steps)


def _conclusion(advice: Advice) -> str:
    if advice.verdict is CellVerdict.MINE:
        return translate("Replay", "So that cell was a mine.")
    if advice.verdict is CellVerdict.WRONG_FLAG:
        return translate("Replay", "So the crossed flag was wrong.")
    return translate("Replay", "So every ticked cell was safe.")
