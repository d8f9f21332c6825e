"""The slim bar over the board: mines left, the new-game face and the clock, between a few buttons."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from ...core import Phase
from ...session.session import Session
from ..style.appearance import Appearance
from ..style.icons import draw_icon
from ..style.theme import Shape, scaled_font
from ..style.widgets import IconButton
from ..text import translate
from .actions import Actions

_FACES = {Phase.PAUSED: "face-asleep", Phase.VICTORY: "face-cool", Phase.DEFEAT: "face-dead"}
_ICON = 22


class Count(NamedTuple):
    icon: str
    caption: str  # to be translated in the context "Bar"
    value: int


class Counter(QLabel):
    """A number beside an icon. It is red when negative, and grows when it needs more digits."""

    def __init__(self, name: str, icon: str, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName(name)
        self.icon = icon
        self._appearance = appearance
        font = scaled_font(self.font(), 1.45, bold=True)
        font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width, so that the clock does not jitter
        self.setFont(font)

    def set_caption(self, caption: str) -> None:
        self.setToolTip(caption)
        self.setAccessibleDescription(caption)

    def set_value(self, value: int) -> None:
        if (text := str(value)) != self.text():
            if len(text) != len(self.text()):
                metrics = self.fontMetrics()
                width = metrics.horizontalAdvance("0" * max(len(text), 3)) + _ICON + 26
                self.setFixedSize(width, max(metrics.height() + 6, 34))
            self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = self._appearance.theme, QRectF(self.rect())
        radius = rect.height() / 2 if theme.shape is Shape.ROUNDED else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            place = QRectF(9, (rect.height() - _ICON) // 2, _ICON, _ICON)
            draw_icon(painter, self.icon, place, theme.muted, theme.panel)
            painter.setPen(QColor(theme.warning if self.text().startswith("-") else theme.text))
            painter.drawText(rect.adjusted(_ICON + 9, 0, -11, 0), Qt.AlignmentFlag.AlignCenter, self.text())


class Bar(QWidget):
    def __init__(self, session: Session, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._session = session
        self.mines_left = Counter("mines_left", "mine", appearance)
        self.clock = Counter("clock", "clock", appearance)
        self.face = IconButton(actions["new"], appearance, "face-smile", size=44)
        self.face.setObjectName("face")
        self.face.margin = 0.05
        left, right = QHBoxLayout(), QHBoxLayout()
        left.addWidget(IconButton(actions["undo"], appearance, "undo"))
        left.addWidget(IconButton(actions["flag_mode"], appearance, "flag"))
        left.addStretch()
        left.addWidget(self.mines_left)
        right.addWidget(self.clock)
        right.addStretch()
        right.addWidget(IconButton(actions["pause"], appearance, "pause", "play"))
        right.addWidget(IconButton(actions["mute"], appearance, "sound-on", "sound-off"))
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 6, 10, 4)
        row.setSpacing(8)
        row.addLayout(left, 1)
        row.addWidget(self.face)
        row.addLayout(right, 1)
        left.setSpacing(2)
        right.setSpacing(2)
        session.changed.connect(self._on_state_changed)
        session.clock.ticked.connect(self._show_time)
        self._retranslate()
        self._on_state_changed()

    def show_count(self, count: Count) -> None:
        if (caption := translate("Bar", count.caption)) != self.mines_left.toolTip():
            self.mines_left.icon = count.icon
            self.mines_left.set_caption(caption)
            self.mines_left.update()
        self.mines_left.set_value(count.value)

    def show_pressing(self, pressing: bool) -> None:
        self.face.set_icon_name(
            _FACES.get(self._session.state.phase, "face-worried" if pressing else "face-smile")
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def _retranslate(self) -> None:
        self.clock.set_caption(translate("Bar", "Seconds played"))

    def _on_state_changed(self) -> None:
        self.show_pressing(False)
        self._show_time()

    def _show_time(self) -> None:
        game = self._session.game
        ending = game.ending if game.state.phase.is_over else None
        self.clock.set_value((ending.time_ms if ending else self._session.clock_ms()) // 1000)
