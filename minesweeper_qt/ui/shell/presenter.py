"""Joining the window to the session: each change is shown through the game's skin, and moves come back."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.records.gestures import GestureOptions, Move
from minesweeper_qt.records.record import ON_A_CELL, OPENS, PENCIL, Kind
from minesweeper_qt.session.session import Cause, Change

from ..board.painting.area import Block
from ..context import Context
from ..text import translate
from .skin import Skin

if TYPE_CHECKING:
    from ..board.motion import Motion

_TRAVEL = Cause.UNDO, Cause.REDO, Cause.JUMP
_IN_PLAY = Phase.IDLE, Phase.PLAYING
_RIPPLES_FROM = 9  # cells opened; a chord's few neighbours appear at once


class Presenter(QObject):
    def __init__(self, context: Context, new_skin: Callable[[], Skin]) -> None:
        super().__init__(context.window)
        self._context, self._session, self._board = context, context.session, context.board
        self._bar, self._new_skin = context.bar, new_skin
        self.skin = new_skin()
        session, controls = context.session, context.board.controls
        session.name_move = lambda step: self.skin.move_name(step)
        session.began.connect(self._on_game_began)
        session.changed.connect(self._on_state_changed)
        session.start_missed.connect(self._on_start_missed)
        session.guessed.connect(lambda cell: self.skin.on_guessed(cell))
        for signal in session.logged, context.scorer.measured, context.side_panel.page_changed:
            signal.connect(self.refresh_banner)
        context.window.activated.connect(self.refresh_banner)  # another window may have changed a best time
        context.preferences.changed.connect(self._on_settings_changed)
        context.board.view.selectionModel().currentChanged.connect(lambda: self.skin.on_cursor_moved())
        context.banner.spoken.connect(context.board.view.announce)
        context.banner.focus_released.connect(context.board.setFocus)
        controls.moved.connect(self._on_moved)
        controls.resumed.connect(session.resume)
        controls.pause_toggled.connect(session.toggle_pause)
        controls.pressing.connect(context.bar.show_pressing)
        self._on_settings_changed()

    @cached_property
    def motion(self) -> "Motion":
        from ..board.motion import Motion  # late, since the first paint does not need it

        return Motion(self._board.view)

    def refresh_banner(self) -> None:
        self._context.banner.show_message(self.skin.message())

    def return_to_last_move(self) -> None:
        """Put the cursor and the view where the player left off."""
        game, view = self._session.game, self._board.view
        if game.index:
            moves = (game.steps[step].move for step in reversed(range(game.index)))
            move = next(move for move in moves if move.kind in ON_A_CELL)
            view.set_cursor(self.skin.to_view((move.row, move.col)), view.cursor_shown)
            view.centre_on(*view.cursor_cell)

    def on_language_changed(self) -> None:
        self.skin.on_language_changed()
        self._session.rename_moves()
        self._on_settings_changed()

    def _on_moved(self, move: Move) -> None:
        self._session.play(Move(move.kind, *self.skin.from_view((move.row, move.col))))

    def _on_start_missed(self) -> None:
        self.skin.on_start_missed()
        if start := self._session.waiting_start:
            self.motion.point_to(start, moves=self._context.preferences.settings.motion)

    def _on_game_began(self) -> None:
        old, self.skin, panel = self.skin, self._new_skin(), self._context.side_panel
        self._choose_fading()
        self._board.set_scenery(self.skin.scenery)
        if old.overlay is not None:
            self._board.view.remove_overlay(old.overlay)
        if self.skin.overlay is not None:
            self._board.view.add_overlay(self.skin.overlay)
        self._board.view.viewport().update()
        if old.page is not None:
            panel.remove_page(old.page, closing=self.skin.page is None)
        if self.skin.page is not None:
            panel.show_page(self.skin.page)
        old.deleteLater()

    def _on_settings_changed(self) -> None:
        settings = self._context.preferences.settings
        self._board.controls.gestures.options = GestureOptions(
            settings.questions, settings.click_chord, settings.flag_around, settings.cancel_slips
        )
        self._board.controls.keys_follow_pointer = settings.keys_follow_pointer
        self._context.actions.rebind(settings.keys)
        self._board.view.glides = settings.motion
        self._choose_fading()
        self._show()
        self.refresh_banner()

    def _on_state_changed(self, change: Change) -> None:
        self._context.banner.set_note(self._context.banner, None)
        if change.cause is not Cause.MOVE:
            self._board.controls.cancel()
        before, changed = self._board.model.board, self._show()
        if change.cause in _TRAVEL:  # to the move undone or redone, or the last one before a jump's end
            move = change.move or self._session.game.steps[max(self._session.game.index - 1, 0)].move
            if move.kind in ON_A_CELL:
                self._board.view.reveal(*self.skin.to_view((move.row, move.col)))
        elif change.cause is Cause.LOAD:
            self.return_to_last_move()
        elif change.cause is Cause.MOVE:
            self._play_effects(change, before, changed)
        self.skin.on_state_changed(change)
        self._announce(change)

    def _show(self) -> Block:
        self._board.view.stop_motion()
        self._bar.level.show_name(self.skin.board_name())
        self._bar.show_count(self.skin.count())
        return self._board.show_board(self._visible(), self.skin.labels())

    def _visible(self) -> VisibleBoard:
        """Pencil marks and fading belong to play, so neither a pause nor an ending shows them."""
        state = self._session.state
        board = self.skin.visible(state)
        if (state.pencil or self._fades) and state.phase in _IN_PLAY and board.can_mark:
            return board._replace(pencil=state.pencil, fades=self._fades)
        return board

    def _choose_fading(self) -> None:
        self._fades = self._session.mode.fades_finished or self._context.preferences.settings.fade_finished

    def _play_effects(self, change: Change, before: VisibleBoard, changed: Block) -> None:
        move, after, hit, wrong_flags = self._session.game.steps[-1]
        if move.kind in PENCIL:
            return
        won = after.phase is Phase.VICTORY and self._session.mode.is_triumph(self._session.game)
        exploded = not won and (hit is not None or bool(wrong_flags) or after.phase is Phase.DEFEAT)
        plain = {Kind.OPEN: "open", Kind.CHORD: "chord"}.get(move.kind, "flag")
        self._context.requests.play_sound.emit("victory" if won else "explosion" if exploded else plain)
        if not self._context.preferences.settings.motion:
            return
        if won:
            self.motion.celebrate()
        elif exploded:
            self.motion.explode()
        elif move.kind in OPENS and change.before.safe_left - after.safe_left >= _RIPPLES_FROM:
            self.motion.ripple(before, self.skin.to_view((move.row, move.col)), changed)

    def _announce(self, change: Change) -> None:
        parts, message = [self.skin.narrate(change)], self._context.banner.message
        if change.after.phase.is_over or change.cause is Cause.LOAD:
            parts += [self.skin.board_name()] * (change.cause is Cause.LOAD)
            parts += message.title, message.badge, message.detail
        self._board.view.announce(translate("Announcer", ". ").join(filter(None, parts)))
