"""The commands that start, pause, undo and come back to games."""

from PySide6.QtCore import QObject

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import LEVELS, Size, level_of
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import mode_named
from minesweeper_qt.session.session import Cause, Change

from ..context import Context
from ..questions.rank_warning import RankWarning, RankWords
from ..text import translate
from .pencil_tool import PencilTool

_RESTART_WORDS = RankWords(
    phrase("Rank", "Restart this board?"),
    phrase("Rank", "Neither this game nor the new try can then set a record."),
    phrase("Rank", "Restart Anyway"),
)


class GameMenu(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._session, self._games = context, context.session, context.games
        actions, session = context.actions, context.session
        self.pencil = PencilTool(context)
        self._restart_warning = RankWarning(context, "restart_warned", _RESTART_WORDS, self.restart)
        actions["custom"].triggered.connect(self._tick_choices)  # its tick waits for the dialog's answer
        waiting = actions.submenu("resume")
        waiting.aboutToShow.connect(lambda: context.requests.list_unfinished.emit(waiting))
        session.changed.connect(self._on_state_changed)
        context.preferences.changed.connect(self._tick_choices)
        self._enable()
        self._tick_choices()

    def new(self) -> None:
        if self._session.mode.new_repeats:
            self.restart()
        elif code := self._session.mode.puzzle_code(self._session.game.setup):
            self._context.requests.play_logic_puzzle.emit(code.grade)
        else:
            start_board(self._context, self._context.preferences.settings.size)

    def restart(self) -> None:
        game, layout = self._session.game, self._session.state.layout()
        gives_away = layout and game.steps and self._session.mode.restarted(game.setup, layout).known
        if not gives_away or self._restart_warning.allows():
            self._games.restart()

    def start_level(self, name: str) -> None:
        start_board(self._context, LEVELS[name])

    def undo(self) -> None:
        if self._games.can_take_back:
            self._games.take_back()
        else:
            self._session.stack.undo()

    def _on_state_changed(self, change: Change) -> None:
        self._enable()
        self.pencil.on_state_changed(change)
        if change.cause is Cause.LOAD:
            setup = self._session.game.setup
            if setup.layout is None:  # New then deals another like the one on screen
                self._context.preferences.change(size=setup.size, mode=setup.mode)
            self._tick_choices()

    def _enable(self) -> None:
        state, stack, actions = self._session.state, self._session.stack, self._context.actions
        actions["undo"].setEnabled(stack.canUndo() or self._games.can_take_back)
        actions["redo"].setEnabled(stack.canRedo())
        actions["restart"].setEnabled(state.field is not None and stack.count() > 0)
        actions["pause"].setEnabled(state.phase in (Phase.PLAYING, Phase.PAUSED))
        actions["pause"].setChecked(state.phase is Phase.PAUSED)

    def _tick_choices(self) -> None:
        settings = self._context.preferences.settings
        level = (level_of(settings.size) or "custom") if self._session.mode.has_levels else None
        for name in *LEVELS, "custom":
            self._context.actions[name].setChecked(name == level)


def start_board(context: Context, size: Size) -> None:
    context.games.start(mode_named(context.preferences.settings.mode).new_setup(size))


def resume_game(context: Context, game_id: str) -> None:
    from ..widgets.job_progress import load  # late, to keep start-up short

    failure = translate("GameMenu", "That game cannot be opened.")
    load(context.jobs, context.games.resume(game_id), context.window, failure)
