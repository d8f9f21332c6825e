"""The notice of a page that has nothing to show."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from .board.painting.tiles import draw_tile
from .style.appearance import Appearance
from .style.theme import Shape, scaled_font
from .widgets.card import Card

_Align = Qt.AlignmentFlag
_PICTURE = "001U", "112U", "F1UU"
_TILE = 32


class EmptyNotice(Card):
    """The notice that stands where there is nothing to show, and says why under a corner of a board."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self._heading = self._detail = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def explain(self, heading: str, detail: str) -> None:
        self._heading, self._detail = heading, detail
        self.setAccessibleName(f"{heading}\n{detail}")
        self.update()

    def _draw(self, painter: QPainter, inside: QRectF) -> None:
        line, flags = self.fontMetrics().height(), _Align.AlignHCenter | Qt.TextFlag.TextWordWrap
        width = min(inside.width(), 26 * line)
        words = QRectF(inside.center().x() - width / 2, 0, width, inside.height())
        picture_height = len(_PICTURE) * _TILE + line
        height = picture_height + 2 * line + painter.boundingRect(words, flags, self._detail).height()
        top = round(inside.center().y() - height / 2)
        self._draw_picture(painter, QPointF(round(inside.center().x() - len(_PICTURE[0]) * _TILE / 2), top))
        painter.setPen(QColor(self.theme.muted))
        painter.drawText(words.translated(0, top + picture_height + 2 * line), flags, self._detail)
        painter.setPen(QColor(self.theme.text))
        painter.setFont(scaled_font(self.font(), 1.3, bold=True))
        painter.drawText(inside.translated(0, top + picture_height - inside.top()), flags, self._heading)

    def _draw_picture(self, painter: QPainter, corner: QPointF) -> None:
        theme, pixels = self.theme, round(_TILE * self.devicePixelRatioF())
        if theme.shape is Shape.ROUNDED:
            theme = theme._replace(tray=theme.panel)
        for row, looks in enumerate(_PICTURE):
            for col, look in enumerate(looks):
                place = QRectF(corner.x() + col * _TILE, corner.y() + row * _TILE, _TILE, _TILE)
                painter.drawImage(place, draw_tile(look, pixels, theme))
