"""The slim bar over the board: mines left, the new-game face and the clock, between a few buttons."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from ..core import Phase
from ..core.problem import phrase
from ..records.record import Mode
from ..session.session import Session
from .actions import Actions
from .appearance import Appearance
from .icons import draw_icon
from .theme import Shape, scaled_font
from .widgets import IconButton
from .words import translate

_FACES = {Phase.PAUSED: "face-asleep", Phase.VICTORY: "face-cool", Phase.DEFEAT: "face-dead"}
_CAPTIONS = {  # by the icon of what is being counted
    "mine": phrase("Bar", "Mines left"),
    "target": phrase("Bar", "Targets left"),
    "topics": phrase("Bar", "Topics left"),
}
_ICON = 22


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
        session.changed.connect(self._follow)
        session.clock.ticked.connect(self._show_time)
        self._retranslate()
        self._follow()

    def show_pressing(self, pressing: bool) -> None:
        self.face.set_icon_name(
            _FACES.get(self._session.state.phase, "face-worried" if pressing else "face-smile")
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def _retranslate(self) -> None:
        self.mines_left.set_caption(translate("Bar", _CAPTIONS[self.mines_left.icon]))
        self.clock.set_caption(translate("Bar", "Seconds played"))

    def _follow(self) -> None:
        state, icon = self._session.state, "mine"
        if self._session.game.setup.mode is Mode.LESSON:
            icon = "target" if state.mines else "topics"
        if icon != self.mines_left.icon:
            self.mines_left.icon = icon
            self.mines_left.update()
            self._retranslate()
        self.mines_left.set_value(state.safe_left if icon == "topics" else state.mines_left)
        self.show_pressing(False)
        self._show_time()

    def _show_time(self) -> None:
        game = self._session.game
        ending = game.ending if game.state.phase.is_over else None
        self.clock.set_value((ending.time_ms if ending else self._session.clock_ms()) // 1000)
