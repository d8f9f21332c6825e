"""An icon as a widget, and an action as a button with one."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from ..actions.actions import plain_text
from ..style.appearance import Appearance
from ..style.icons import draw_icon, icon_pixmap
from ..style.theme import disabled_ink


def is_enter(event: QKeyEvent) -> bool:
    """Say whether a key is either Enter key, with no other held."""
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not held


class Icon(QWidget):
    def __init__(self, appearance: Appearance, size: int, name: str = "") -> None:
        super().__init__()
        self._appearance = appearance
        self.name = name
        self.setFixedSize(size, size)

    def set_name(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        ink = theme.warning if self.name in ("mine", "warning") else theme.accent
        if self.name:
            with QPainter(self) as painter:
                draw_icon(painter, self.name, QRectF(self.rect()), ink, theme.panel)


class IconButton(QToolButton):
    """An action as a button. A click leaves the focus where it was, which is on the board."""

    def __init__(
        self, action: QAction, appearance: Appearance, icon: str, checked_icon: str = "", size: int = 34
    ) -> None:
        super().__init__()
        self._action = action
        self._appearance = appearance
        self.icon_name, self._checked_icon = icon, checked_icon
        self.margin = 0.17
        self.setFixedSize(size, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(action.isCheckable())
        self.setProperty("role", "switch" if action.isCheckable() and not checked_icon else "icon")
        self.clicked.connect(action.trigger)
        action.changed.connect(self._on_action_changed)
        self._on_action_changed()

    def set_icon_name(self, name: str) -> None:
        if name != self.icon_name:
            self.icon_name = name
            self.update()

    def event(self, event: QEvent) -> bool:
        """Answer to Enter as to Space, even if the player has given Enter to a command."""
        if isinstance(event, QKeyEvent) and is_enter(event):
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.click()
            event.accept()
            return True
        return super().event(event)

    def nextCheckState(self) -> None:
        """Leave the state alone: it follows the action's."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, name = self._appearance.theme, self.icon_name
        ink = theme.muted if self.isEnabled() else disabled_ink(theme)
        if self.isChecked():
            name, ink = (self._checked_icon, ink) if self._checked_icon else (name, theme.on_accent)
        margin = round(self.width() * self.margin)
        pixmap = icon_pixmap(
            name, round((self.width() - 2 * margin) * (ratio := self.devicePixelRatio())), ink
        )
        with QPainter(self) as painter:  # from a cache, since the face changes with every press
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawPixmap(round(margin * ratio), round(margin * ratio), pixmap)

    def _on_action_changed(self) -> None:
        name = plain_text(self._action.text())
        key = self._action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setAccessibleName(name)
        self.setToolTip(f"{name} ({key})" if key else name)
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())
