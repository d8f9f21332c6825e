"""The pencil's commands and its button, kept in step with the game."""

from PySide6.QtCore import QObject

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.session.session import Cause, Change

from ..context import Context
from ..text import translate

_NEEDING_A_GAME = "pencil", "pencil_mine", "pencil_safe"
_USUAL = phrase("Status", "Pencil: a click supposes a cell safe, and a right click supposes a mine.")
_SWAPPED = phrase("Status", "Pencil: a click supposes a mine, and a right click supposes a cell safe.")


class PencilTool(QObject):
    """The button appears when the pencil is first used in a game, so a plain game's bar never has it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._session = context, context.session
        self._switch = context.actions["pencil"]
        self._switch.toggled.connect(self._on_toggled)
        self._reset()

    def on_state_changed(self, change: Change) -> None:
        before, after, cause, _ = change
        if cause is Cause.LOAD:
            self._reset()
        elif before.phase is not after.phase or before.pencil is not after.pencil:
            self._refresh()

    def _reset(self) -> None:
        self._switch.setChecked(False)
        self._context.bar.show_pencil(self._session.mode.shows_pencil)
        self._refresh()

    def _refresh(self) -> None:
        state, actions, usable = self._session.state, self._context.actions, self._session.takes_pencil
        if not usable:
            self._switch.setChecked(False)
        for name in _NEEDING_A_GAME:
            actions[name].setEnabled(usable)
        actions["rub_out"].setEnabled(usable and bool(state.pencil) and state.phase is not Phase.PAUSED)
        if state.pencil:
            self._context.bar.show_pencil(True)

    def _on_toggled(self, is_on: bool) -> None:
        self._context.board.controls.set_pencil_mode(is_on)
        if is_on:
            self._context.bar.show_pencil(True)

    def on_switched(self) -> None:
        """Say what the player's own use of the switch has done."""
        if self._switch.isChecked():
            words = _SWAPPED if self._context.board.controls.flag_mode else _USUAL
            self._context.banner.show_note_briefly(translate("Status", words))
        else:
            self._context.banner.set_note(self._context.banner, None)
            self._context.board.view.announce(translate("Announcer", "Pencil put down"))
