"""A counter of the bar: the mines left, or the clock."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from ..style.appearance import Appearance
from ..style.cards import draw_card
from ..style.icons import draw_icon
from ..style.theme import scaled_font

_ICON = 22  # at scale 1
_DIGITS = 3  # there is always room for these


class Counter(QLabel):
    """A number beside an icon. It grows when it needs more digits."""

    def __init__(self, name: str, icon: str, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName(name)
        self.icon = icon
        self._appearance = appearance
        self._base_font = self.font()
        self.set_scale(1)

    def set_scale(self, scale: float) -> None:
        """Grow or shrink with the board's cells."""
        self._scale = scale
        font = scaled_font(self._base_font, 1.45 * scale, bold=True)
        font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width, so that the clock does not jitter
        self.setFont(font)
        self._fit(self.text())

    def set_caption(self, caption: str) -> None:
        self.setToolTip(caption)
        self.setAccessibleDescription(caption)

    def set_value(self, value: int) -> None:
        if (text := str(value)) != self.text():
            if len(text) != len(self.text()):
                self._fit(text)
            self.setText(text)

    def _fit(self, text: str) -> None:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance("0" * max(len(text), _DIGITS)) + round((_ICON + 26) * self._scale)
        self.setFixedSize(width, max(metrics.height() + 6, round(34 * self._scale)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._appearance.theme.led:
            self._paint_lamps()
        else:
            self._paint_text()

    def _paint_lamps(self) -> None:
        from .led_display import draw_led_display  # late, to keep start-up short

        theme, ratio, side = self._appearance.theme, self.devicePixelRatio(), round(_ICON * self._scale)
        left = round((side + 2 * self._scale) * ratio)
        box = QRect(left, 0, int(self.width() * ratio) - left, int(self.height() * ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            place = QRectF(0, (self.height() - side) // 2, side, side)
            draw_icon(painter, self.icon, place, theme.text, theme.window)
            painter.scale(1 / ratio, 1 / ratio)
            painter.setPen(Qt.PenStyle.NoPen)
            draw_led_display(painter, box, self.text().zfill(_DIGITS), theme)

    def _paint_text(self) -> None:
        """Paint the number in the window's font, red when it is negative."""
        theme, rect = self._appearance.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            draw_card(painter, rect, theme, radius=rect.height() / 2)
            side, margin = round(_ICON * self._scale), round(9 * self._scale)
            place = QRectF(margin, (rect.height() - side) // 2, side, side)
            draw_icon(painter, self.icon, place, theme.muted, theme.panel)
            painter.setPen(QColor(theme.warning if self.text().startswith("-") else theme.text))
            painter.drawText(
                rect.adjusted(side + margin, 0, -margin - 2, 0), Qt.AlignmentFlag.AlignCenter, self.text()
            )
