"""The button that names the board being played, and opens the chooser."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenuBar, QPushButton

from ..actions.actions import plain_text
from ..style.appearance import Appearance
from ..style.icons import draw_icon
from ..text import BETWEEN, tooltip

_PADDING = 44  # round the text, with the chevron


class LevelButton(QPushButton):
    def __init__(self, action: QAction, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("level")
        self._action, self._appearance = action, appearance
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.clicked.connect(action.trigger)

    def show_name(self, name: str) -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.setAccessibleDescription(plain_text(self._action.text()))
            self.setToolTip(tooltip(f"{name}{BETWEEN}{self.accessibleDescription()}"))
            self.fit()

    def fit(self) -> None:
        """Take no room from the menus, beside which it stands."""
        text, room = self.accessibleName(), self.window().width() // 4
        if isinstance(menus := self.parent(), QMenuBar):
            room = self.window().width() - (menus.sizeHint().width() - self.sizeHint().width()) - _PADDING
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        if isinstance(menus, QMenuBar):  # which does not notice a change of size
            menus.setCornerWidget(self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt lists only menus as a menu bar's children, so Orca ignores the focus on a button in one."""
        super().focusInEvent(event)
        if isinstance(self.parent(), QMenuBar):
            from ..widgets import spoken  # late, as its enums would slow start-up

            if spoken.USES_ORCA:
                spoken.announce(self, f"{self.accessibleName()}\n{self.accessibleDescription()}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            place = QRectF(self.width() - 24, (self.height() - 14) // 2, 14, 14)
            draw_icon(painter, "chevron", place, self._appearance.theme.muted)
