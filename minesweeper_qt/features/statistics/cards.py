"""The panels that the Statistics window is built from."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QWidget

from minesweeper_qt.ui.measure_text import UNDEFINED
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.card import MARGIN, Card
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import Item, column

GAP = 10  # between cards

_Align = Qt.AlignmentFlag
_VALUE_SCALE = 1.9


def page_column(*items: Item, on: QWidget, spacing: int = GAP) -> None:
    """Lay out a page of the window."""
    column(*items, on=on, margins=(0, GAP, 0, 4), spacing=spacing)


class FocusAsSelection(QObject):
    """Keeps a list's current item selected only while the list has the focus, which that then shows."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QAbstractItemView):
            current = watched.currentIndex()
            watched.setCurrentIndex(current if current.isValid() else watched.model().index(0, 0))
        elif event.type() == QEvent.Type.FocusOut and isinstance(watched, QAbstractItemView):
            watched.clearSelection()
        return False


class TitledPanel(QWidget):
    """A list or a table on a panel, under its accessible name."""

    def __init__(self, content: QWidget, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        title = plain_label(content.accessibleName(), bold=True)
        title.setIndent(MARGIN // 2)
        half = MARGIN // 2
        column(title, (content, 1), on=self, margins=(half, MARGIN - 2, half, half), spacing=2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), self._appearance.theme)


class Figure(Card):
    """One number, under its caption and over a note."""

    def __init__(self, caption: str, meaning: str, appearance: Appearance) -> None:
        super().__init__(appearance)
        self._caption, self._note = caption, ""
        self.setToolTip(tooltip(meaning))
        self.setAccessibleDescription(meaning)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_value(self, value: str, note: str = "") -> None:
        self._note = note
        self.setText(value)
        spoken = translate("Statistics", "none yet") if value == UNDEFINED else value
        name = translate("Statistics", "{caption}: {value}").format(caption=self._caption, value=spoken)
        self.setAccessibleName(f"{name}, {note}" if note else name)
        self.update()

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(metrics.horizontalAdvance(self._caption), 3 * metrics.height())
        return QSize(width + 2 * MARGIN + 2, round(metrics.height() * (2 + _VALUE_SCALE)) + 2 * MARGIN - 4)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _draw(self, painter: QPainter, inside: QRectF) -> None:
        painter.setPen(QColor(self.theme.muted))
        painter.drawText(inside, _Align.AlignTop, self._caption)
        self._draw_fitted(painter, inside, _Align.AlignBottom, self._note, 0.9)
        painter.setPen(QColor(self.theme.text))
        self._draw_fitted(painter, inside, _Align.AlignVCenter, self.text(), _VALUE_SCALE, bold=True)

    def _draw_fitted(
        self, painter: QPainter, box: QRectF, side: _Align, text: str, scale: float, bold: bool = False
    ) -> None:
        """Draw a text, smaller if it must be: a number is never cut short."""
        width = QFontMetricsF(scaled_font(self.font(), scale, bold)).horizontalAdvance(text)
        painter.setFont(scaled_font(self.font(), scale * min(box.width() / max(width, 1), 1), bold))
        painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
