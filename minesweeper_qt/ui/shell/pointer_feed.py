"""Telling the session's recorder where on the board the pointer is, whatever the zoom and the scrolling."""

from PySide6.QtCore import QObject, QPointF

from minesweeper_qt.records.pointer.path import CELL_UNITS

from ..context import Context

_OFF_BOARD = -CELL_UNITS, -CELL_UNITS


class PointerFeed(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._controls, self._view = context.board.controls, context.board.view
        self._recorder, self._preferences = context.session.pointer, context.preferences
        self._controls.pointed.connect(self._on_pointed)
        context.session.clock.ticked.connect(self._on_tick)
        context.preferences.changed.connect(self._on_settings_changed)
        self._on_settings_changed()

    def _on_pointed(self, point: QPointF | None) -> None:
        if self._recorder.enabled:
            self._recorder.note(*self._place_of(point), self._controls.gestures.buttons)

    def _on_tick(self) -> None:
        """The board may have scrolled or been zoomed under a pointer that lies still."""
        if self._recorder.has_begun:
            point = self._controls.pointer
            self._on_pointed(None if point is None or self._view.cell_at(point) is None else point)

    def _on_settings_changed(self) -> None:
        self._recorder.enabled = self._preferences.settings.record_pointer

    def _place_of(self, point: QPointF | None) -> tuple[int, int]:
        view = self._view
        if point is None:
            return _OFF_BOARD
        x, y = point.x() + view.horizontalOffset(), point.y() + view.verticalOffset()
        return int(x * CELL_UNITS // view.cell_size), int(y * CELL_UNITS // view.cell_size)
