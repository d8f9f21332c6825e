"""Fingers: a tap opens, a long press marks, a drag pans and a pinch zooms."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.records.gestures import Move, Pressed

from .controls import Controls

LONG_PRESS_MS = 350
_SLOP = 12  # how far a finger may wander and still be tapping


class Touch(QObject):
    def __init__(self, controls: Controls, zoom: Callable[[float, QPointF], None]) -> None:
        super().__init__(controls)
        self._controls = controls
        self._zoom = zoom
        self._hold = QTimer(self, interval=LONG_PRESS_MS, singleShot=True)
        self._hold.timeout.connect(lambda: self._finish(held=True))
        self._cell: Cell | None = None  # under a finger that may still tap or hold
        self._began_ms = 0
        self._fingers: list[QPointF] = []  # on screen, since zooming moves the view under them
        viewport = controls.view.viewport()
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.deviceType() == QInputDevice.DeviceType.TouchPad:
            return False
        down = [
            point.globalPosition() for point in event.points() if point.state() != QEventPoint.State.Released
        ]
        if event.type() == QEvent.Type.TouchBegin:
            self._begin(event, down)
        elif event.type() == QEvent.Type.TouchUpdate:
            self._update(down)
        elif event.type() == QEvent.Type.TouchEnd:
            self._finish(held=False)
        else:
            self._let_go()
        event.accept()  # or Qt would send the same touch again as mouse events
        return True

    def _begin(self, event: QTouchEvent, down: list[QPointF]) -> None:
        controls = self._controls
        self._fingers, self._began_ms = down, event.timestamp()
        if controls.paused:
            controls.resumed.emit()
        elif len(down) == 1 and (cell := controls.view.cell_at(event.points()[0].position())):
            self._cell = cell
            controls.view.set_cursor(cell, shown=False)
            controls.show_pressed(None if controls.pencil_mode else Pressed(cell, controls.is_open(cell)))
            self._hold.start()

    def _update(self, down: list[QPointF]) -> None:
        view, before = self._controls.view, self._fingers
        if self._cell is not None and len(down) == 1 and QLineF(before[0], down[0]).length() < _SLOP:
            return
        self._let_go()
        self._fingers = down
        if len(down) == len(before) > 0:
            was, now = QLineF(before[0], before[-1]), QLineF(down[0], down[-1])
            shift = was.center().toPoint() - now.center().toPoint()
            view.scroll_to(view.offset() + shift)
            if was.length() and now.length():
                self._zoom(now.length() / was.length(), view.viewport().mapFromGlobal(now.center()))

    def _finish(self, held: bool) -> None:
        controls, cell = self._controls, self._cell
        self._let_go()
        if cell is not None and controls.pencil_mode:
            controls.pencil(cell, as_mine=held != controls.flag_mode)
        elif cell is not None:
            controls.moved.emit(self._move(cell, held))

    def _move(self, cell: Cell, held: bool) -> Move:
        controls = self._controls
        if controls.is_open(cell):
            marks = held and controls.gestures.options.flag_around
        else:
            marks = controls.can_mark and held != controls.flag_mode
        return controls.gestures.mark(cell, self._began_ms) if marks else controls.open_or_chord(cell)

    def _let_go(self) -> None:
        self._hold.stop()
        self._cell = None
        self._controls.show_pressed(None)
