"""Starting the guided game, and showing each of its tasks in the banner and on the board."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.guided import guided_setup
from minesweeper_qt.session.session import Change
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from minesweeper_qt.ui.shell.game_menu import resume_game
from minesweeper_qt.ui.shell.skin import Skin
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.window.banner_card import Message

from .tasks import Aim, next_task
from .text import advice_of, title_of, with_key

_MARKS = {Aim.FLAG: Mark.MINE, Aim.HIT: Mark.MINE, Aim.UNFLAG: Mark.WRONG_FLAG, Aim.UNQUESTION: Mark.MEANT}


class GuidedGame(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._interrupted_id = ""  # of the unfinished game that Skip goes back to

    def on_guide(self) -> None:
        game = self.context.session.game
        if game.setup != guided_setup():
            self._interrupted_id = game.id if game.steps and not game.state.phase.is_over else ""
        self.context.preferences.change(guide_offered=True)
        self.context.games.start(guided_setup())

    def new_skin(self) -> "GuideSkin":
        return GuideSkin(self.context, self._skip)

    def _skip(self) -> None:
        game_id, self._interrupted_id = self._interrupted_id, ""
        if game_id:
            resume_game(self.context, game_id)
        else:
            self.context.actions["new"].trigger()


class GuideSkin(Skin):
    def __init__(self, context: Context, skip: Callable[[], None]) -> None:
        super().__init__(context)
        self.overlay = self._marks = MarksOverlay(context.board.model, is_hint=False)
        self._skip, self._hint = QAction(self), QAction(self)
        # The menu's own action is enabled only after the banner has shown an undo.
        self._hint.triggered.connect(context.actions["hint"].trigger)
        self._skip.triggered.connect(lambda: skip())
        context.actions["flag_mode"].toggled.connect(self._on_flag_mode_toggled)
        self.on_language_changed()

    def message(self) -> Message:
        if self.game.state.phase is Phase.PAUSED:
            return super().message()._replace(title=self.board_name(), badge="", why="")
        task, actions = next_task(self.game), self.context.actions
        buttons = {
            Aim.UNDO: (actions["undo"], self._skip),
            Aim.FINISH: (self._hint, self._skip),
            Aim.DONE: (actions["new"], actions["train"]),
        }
        advice = advice_of(task, self.game.state, self.context)
        return Message(
            title_of(task),
            with_key(advice, task, self.context),
            "party" if task.aim is Aim.DONE else "",
            actions=buttons.get(task.aim, (self._skip,)),
            shorter=(advice,),
            is_raised=True,
        )

    def narrate(self, change: Change) -> str:
        """The presenter reads the banner out only for a new game or a result. Here each move changes it."""
        said = super().narrate(change)
        if change.move is None or change.after.phase.is_over:
            return said
        message = self.message()
        return translate("Announcer", ". ").join(filter(None, [said, message.title, message.detail]))

    def on_state_changed(self, change: Change) -> None:
        task, view = next_task(self.game), self.context.board.view
        self._marks.marks, self._marks.outline = {}, None
        if change.after.phase is not Phase.PAUSED and task.cells:
            self._marks.marks = dict.fromkeys(task.cells, _MARKS.get(task.aim, Mark.SAFE))
            if task.clue is not None:
                self._marks.marks |= {task.clue: Mark.CLUE}
                self._marks.outline = Block.at(*task.clue).with_rim(change.after)
            target = task.clue if task.clue and task.aim is Aim.CHORD else task.cells[0]
            view.set_cursor(target, view.cursor_shown)
        view.viewport().update()

    def on_language_changed(self) -> None:
        super().on_language_changed()
        self._skip.setText(translate("Guide", "Skip"))
        self._hint.setText(self.context.actions["hint"].text())

    def _on_flag_mode_toggled(self) -> None:
        message = self.message()
        self.context.banner.show_message(message)
        self.context.board.view.announce(message.detail)
