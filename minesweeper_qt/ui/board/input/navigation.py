"""Getting around a board with a mouse or a trackpad: scrolling, zooming and panning."""

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from ..view import BoardView

_CONTROL = Qt.KeyboardModifier.ControlModifier
_NOTCH = 120  # a wheel's angle for one click
_NOTCH_PIXELS = 96
_NOTCH_ZOOM = 1.2


def starts_pan(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & _CONTROL) and event.buttons() == Qt.MouseButton.LeftButton


class Navigation(QObject):
    zoomed = Signal(float, QPointF)  # by a factor, about a point of the viewport

    def __init__(self, view: BoardView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._grip: QPointF | None = None  # the point of the board that is being dragged
        self._pointer_shape = Qt.CursorShape.ArrowCursor  # as it was before the drag
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(130)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._on_glide)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._pan(event)
            return True  # a table's own handling would only move the cursor
        if isinstance(event, QWheelEvent):
            self._wheel(event)
            return True
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoomed.emit(1 + event.value(), event.position())
            return True
        return False

    def _pan(self, event: QMouseEvent) -> None:
        view = self._view
        if event.isBeginEvent() and starts_pan(event):
            self._glide.stop()
            self._grip = event.position() + QPointF(view.offset())
            self._pointer_shape = view.viewport().cursor().shape()
            view.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self._grip is not None and event.buttons() & Qt.MouseButton.LeftButton:
            view.scroll_to((self._grip - event.position()).toPoint())
        elif self._grip is not None:
            self._grip = None
            view.viewport().setCursor(self._pointer_shape)

    def _wheel(self, event: QWheelEvent) -> None:
        angle, pixels = event.angleDelta(), event.pixelDelta()
        if event.modifiers() & _CONTROL:
            self._glide.stop()
            self.zoomed.emit(_NOTCH_ZOOM ** (angle.y() / _NOTCH), event.position())
            return
        step = pixels if not pixels.isNull() else angle * (_NOTCH_PIXELS / _NOTCH)
        only_sideways = self._view.verticalScrollBar().maximum() == 0
        if not step.x() and (only_sideways or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            step = step.transposed()
        gliding = self._glide.state() == QVariantAnimation.State.Running
        target = (self._glide.endValue() if gliding else self._view.offset()) - step
        self._glide.stop()
        # Trackpads are smooth already.
        if self._view.glides and pixels.isNull() and angle.manhattanLength() >= _NOTCH:
            self._glide.setStartValue(self._view.offset())
            self._glide.setEndValue(target)
            self._glide.start()
        else:
            self._view.scroll_to(target)

    def _on_glide(self, offset: QPoint) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self._view.scroll_to(offset)
