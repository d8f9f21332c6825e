"""A logic puzzle's banner, which counts guesses and hints instead of seconds, and says when to move up."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import PUZZLE_SIZES
from minesweeper_qt.modes import standing_of
from minesweeper_qt.modes.logic_puzzle import code_of
from minesweeper_qt.records.standing import Grade
from minesweeper_qt.session.session import Change
from minesweeper_qt.solver.dealing.puzzle_depth import StepDepth, deepest_step
from minesweeper_qt.storage.queries.logic_puzzles import GradeProgress, grade_progress
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.puzzle_text import help_used, solved_text
from minesweeper_qt.ui.shell.skin import Skin
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.window.banner_card import Message

from .guess_answer import GuessAnswer


class LogicPuzzleSkin(Skin):
    def __init__(self, context: Context, prepare: Callable[[int], None]) -> None:
        """`prepare` has a puzzle of some grade dealt ahead."""
        super().__init__(context)
        self._grade, self._prepare = code_of(self.game.setup).grade, prepare
        self._answer = GuessAnswer(context, self)
        self.overlay = self._answer.overlay
        self._next, self._move_up, self._review, self._share = (QAction(self) for _ in range(4))
        self._next.triggered.connect(context.actions["new"].trigger)
        self._move_up.triggered.connect(self._on_move_up)
        self._review.triggered.connect(context.actions["review"].trigger)
        self._share.triggered.connect(context.actions["copy_challenge"].trigger)
        self.on_language_changed()

    def message(self) -> Message:
        message, game = super().message(), self.game
        if standing_of(game).grade is Grade.ASSISTED:  # the counts say as much
            message = message._replace(badge="", why="")
        if game.state.phase is Phase.VICTORY:
            return self._result(message)
        if game.state.phase is Phase.DEFEAT:  # only an edited save comes to this
            return message
        detail = translate("Logic", "Open only what you can prove. There is always such a cell.")
        if game.state.phase is Phase.PAUSED:
            detail = message.detail
        elif game.counts.guesses or game.counts.helped_by:
            detail = help_used(game)
        return message._replace(title=translate("Logic", "Take your time"), detail=detail)

    def on_guessed(self, cell: Cell) -> None:
        self._answer.show(cell)

    def on_state_changed(self, change: Change) -> None:
        self._prepare(self._grade)
        if change.after.phase is Phase.VICTORY and self._may_move_up():
            self._prepare(self._grade + 1)

    def on_language_changed(self) -> None:
        super().on_language_changed()
        self._answer.put_away()
        self._next.setText(translate("Logic", "Next Puzzle"))
        self._move_up.setText(translate("Logic", "Try Grade {grade}").format(grade=self._grade + 1))
        self._review.setText(translate("Status", "Review"))
        self._share.setText(translate("Status", "Challenge a friend"))

    def _result(self, plain: Message) -> Message:
        facts = [help_used(self.game), _depth_text(self._deepest)]
        title, actions = translate("Logic", "Solved"), (self._next, self._review)
        progress = solved_text(self._progress())
        if standing_of(self.game).grade is Grade.PRACTICE:
            progress = translate("Logic", "Not counted")
        elif self._may_move_up():
            progress = translate("Logic", "%n flawless in a row. Ready for more?", "", self._progress().run)
            actions = self._move_up, self._next
        detail = BETWEEN.join(facts)
        return Message(
            title, detail, "party", plain.badge, actions, why=plain.why, lead=progress, links=(self._share,)
        )

    @cached_property
    def _deepest(self) -> StepDepth:
        setup = self.game.setup
        assert setup.layout is not None
        return deepest_step(setup.layout, setup.opened)

    def _progress(self) -> GradeProgress:
        return self.context.database.read(grade_progress)[self._grade]

    def _may_move_up(self) -> bool:
        return self._grade + 1 in PUZZLE_SIZES and self._progress().is_outgrown

    def _on_move_up(self) -> None:
        self.context.requests.play_logic_puzzle.emit(self._grade + 1)


def _depth_text(depth: StepDepth) -> str:
    if not depth.uses_count:
        return translate("Logic", "Deepest step: %n number(s)", "", depth.numbers)
    if depth.numbers:
        return translate("Logic", "Deepest step: %n number(s) and the mine count", "", depth.numbers)
    return translate("Logic", "Deepest step: the mine count")
