"""Keeping a window within a small screen, by scrolling what does not fit."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

_WINDOW_FRAME = QSize(8, 40)  # allowed for a title bar and borders, which are unknown until a window shows
_WINDOW_MARGINS = 32  # at most, left and right together
_LEAST_LINES = 10


def largest_size(widget: QWidget) -> QSize:
    """Return the size of the largest window that fits on a widget's screen."""
    return widget.screen().availableSize() - _WINDOW_FRAME


class ScrollingPage(QScrollArea):
    """The page asks for all the room that its content does, and scrolls only when it is given less."""

    def __init__(self, content: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content = content
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus_changed)

    def minimumSizeHint(self) -> QSize:
        width = self._content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        widest = largest_size(self).width() - _WINDOW_MARGINS
        return QSize(min(width, widest), _LEAST_LINES * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        size = self._content.sizeHint()
        if self._content.hasHeightForWidth():
            # A scroll bar that has once shown wraps the text further, and stays unless that fits too.
            beside_bar = self.width() - self.verticalScrollBar().sizeHint().width()
            size.setHeight(self._content.heightForWidth(beside_bar if self.isVisible() else size.width()))
        return size

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.updateGeometry()
        return super().event(event)

    def _on_focus_changed(self, _: QWidget | None, focused: QWidget | None) -> None:
        """Follow the keyboard. A control that is being clicked must stay under the pointer."""
        is_click = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if focused is not None and self._content.isAncestorOf(focused) and not is_click:
            self.ensureWidgetVisible(focused, 0, self.fontMetrics().height())
