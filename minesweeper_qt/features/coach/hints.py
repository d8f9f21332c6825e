"""The hint on one board: asking the solver, and going through the stages of its answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.solver.advice.next_move import Advice, advise_in_full, appraise_in_full
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.board.widget import BoardWidget
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.guess_text import price_words
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from minesweeper_qt.ui.proofs.stages import Stage, first_step, odds_stage, stage_count, stage_of
from minesweeper_qt.ui.text import say, translate

_LEGIBLE = 12  # pixels; marks on smaller cells cannot be told apart


class Hints(QObject):
    changed = Signal()
    given = Signal()  # the player has been told something about the position

    def __init__(self, board: BoardWidget, jobs: Jobs) -> None:
        super().__init__(board)
        self._view = board.view
        self._jobs = jobs
        self.advice: Advice | None = None
        self.stage: Stage | None = None
        self.index = 0
        self.stakes = Stakes.REAL
        self._write: Callable[[], Stage] | None = None  # kept, so the stage can follow the language
        self._hidden = False
        self._overlay = MarksOverlay(board.model)
        board.view.add_overlay(self._overlay)

    @property
    def is_slow(self) -> bool:
        return self._jobs.is_slow(self)

    @property
    def count(self) -> int:
        """The number of stages in the hint that is showing."""
        return stage_count(self.advice) if self.advice and not self._hidden else 0

    def advance(self) -> None:
        """Ask for a hint, or give away its next stage, or say the last one again."""
        if self.advice is not None:
            self.go_to(self.index + 1)
        elif not self._jobs.is_busy(self):
            self._ask(
                partial(advise_in_full, StaticPosition.of(self._view.board_model.board), self._whereabouts()),
                self._begin,
            )

    def ask_about(self, cell: Cell) -> None:
        """Explain one covered cell, and set it beside the best move."""
        self._ask(
            partial(appraise_in_full, StaticPosition.of(self._view.board_model.board), cell), self._explain
        )

    def go_to(self, index: int) -> None:
        if self.advice is not None:
            self.index = min(max(index, 0), self.count - 1)
            write = partial(stage_of, self.advice, self.index, self._view.board_model.board, self.stakes)
            is_last = self.index == self.count - 1
            self.tell(partial(_priced, write, self.advice) if is_last else write)
            if is_last:  # Enter then opens the cell
                self._view.set_cursor(self.advice.cell, self._view.cursor_shown)

    def tell(self, write: Callable[[], Stage]) -> None:
        """Show a stage, bring it into view and say it."""
        self._write = write
        self.redraw()
        if self.stage is not None:
            self._reveal(self.stage)
            self._view.announce(self.stage.speech())

    def clear(self) -> None:
        """Drop the hint, and any that is on its way."""
        if self._write is not None or self._jobs.is_busy(self):
            self._jobs.cancel(self)
            self.advice = self._write = None
            self.redraw()

    def on_cell_marked(self, cell: Cell) -> None:
        """Keep the hint while the player flags the mines that it finds, but not once its own cell changes."""
        if self.advice is None or cell == self.advice.cell:
            self.clear()

    def set_hidden(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self._jobs.cancel(self)
            self.redraw()

    def redraw(self) -> None:
        self.stage = self._write() if self._write and not self._hidden else None
        drawn, stage = self._overlay, self.stage or Stage("", "")
        drawn.marks, drawn.outline, drawn.pair = stage.marks, stage.outline, stage.pair
        if stage.focus and stage.marks and self._view.cell_size < _LEGIBLE:  # show at least where to zoom in
            board = self._view.board_model.board
            drawn.outline = Block.at(*stage.focus).with_rim(board).with_rim(board)
        self._view.viewport().update()
        self.changed.emit()

    def _ask(self, work: Callable[[], Advice], done: Callable[[Advice], None]) -> None:
        self.clear()
        self._jobs.in_process(work, self, done, self._fail).slowed.connect(self.changed)

    def _begin(self, advice: Advice) -> None:
        self.advice = advice
        self.given.emit()
        self.go_to(0)

    def _explain(self, advice: Advice) -> None:
        if advice.steps:
            self.advice = advice
            self.go_to(first_step(advice))
        else:
            self.tell(partial(_priced, partial(odds_stage, advice), advice))

    def _fail(self, problem: ProblemError) -> None:
        self.tell(lambda: Stage(translate("Coach", "There is no hint to give."), say(problem)))

    def _whereabouts(self) -> Cell:
        """Return where the player is: at the last click or the cursor, unless that is out of sight."""
        seen = self._view.block_in(self._view.viewport().rect())
        if seen.holds(*self._view.cursor_cell) or not seen.cells:
            return self._view.cursor_cell
        return seen.rows[len(seen.rows) // 2], seen.cols[len(seen.cols) // 2]

    def _reveal(self, stage: Stage) -> None:
        if stage.focus is None:
            return
        cells = [stage.focus, *stage.marks]
        if stage.outline is not None:
            rows, cols = stage.outline
            cells += (rows[0], cols[0]), (rows[-1], cols[-1])
        # If it does not all fit, the focus comes last and wins.
        all_rows, all_cols = zip(*cells, strict=True)
        for cell in stage.focus, (min(all_rows), min(all_cols)), (max(all_rows), max(all_cols)), stage.focus:
            self._view.reveal(*cell)


def _priced(write: Callable[[], Stage], advice: Advice) -> Stage:
    """Add to the answer about a cell how it compares with the best move, where that was worked out."""
    stage, cost = write(), advice.price
    if cost is None:
        return stage
    shown, spoken = (price_words(cost, advice.cell, marked=each) for each in (True, False))
    return replace(
        stage,
        text=joined(stage.text, shown),
        spoken=joined(stage.spoken or stage.text, spoken),
        marks=stage.marks | ({cost.best: Mark.BEST} if cost.reason else {}),
    )
