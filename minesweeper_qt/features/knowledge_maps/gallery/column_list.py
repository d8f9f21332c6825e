"""A table's columns, each with its first cells and a choice of what it holds."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea, QWidget

from minesweeper_qt.formats.deck.headings import ColumnUse
from minesweeper_qt.formats.deck.reader import DeckColumn
from minesweeper_qt.formats.deck.table import column_letters
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import BETWEEN, tooltip, translate
from minesweeper_qt.ui.widgets.spoken import NamedComboBox

_USES = [*ColumnUse, None]
_ROWS_SHOWN = 5


class ColumnList(QScrollArea):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[int, QComboBox] = {}  # by column
        self._shown: list[DeckColumn] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def uses(self) -> dict[int, ColumnUse]:
        return {number: use for number, box in self.boxes.items() if (use := _USES[box.currentIndex()])}

    def show_columns(self, columns: Sequence[DeckColumn]) -> None:
        """The rows are built again only if their text differs, so that the focus stays where it is."""
        texts = [column._replace(use=None) for column in columns]
        if texts != self._shown:
            self._shown = texts
            self._build(columns)
        for column in columns:
            self.boxes[column.number].setCurrentIndex(_USES.index(column.use))

    def sizeHint(self) -> QSize:
        return QSize(380, _ROWS_SHOWN * (2 * self.fontMetrics().height() + 8) + 10)

    def minimumSizeHint(self) -> QSize:
        return QSize(20 * self.fontMetrics().height(), 4 * self.fontMetrics().height())

    def _build(self, columns: Sequence[DeckColumn]) -> None:
        page, self.boxes = QWidget(), {}
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 4, 0, 4)
        grid.setVerticalSpacing(8)
        grid.setColumnStretch(0, 1)
        for row, column in enumerate(columns):
            name = translate("DeckDialog", "Column {letters}").format(letters=column_letters(column.number))
            name = BETWEEN.join(filter(None, [name, column.heading]))
            examples = " | ".join(column.examples) or translate("DeckDialog", "Empty")
            box = self.boxes[column.number] = _UseBox()
            box.setAccessibleName(name)
            box.setAccessibleDescription(translate("Speech", "; ").join(column.examples) or examples)
            box.activated.connect(self.changed)
            grid.addWidget(_Caption(name, examples), row, 0)
            grid.addWidget(box, row, 1)
        grid.setRowStretch(len(columns), 1)
        self.setWidget(page)


class _UseBox(NamedComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.addItems([translate("Columns", use.value) for use in ColumnUse])
        self.addItem(translate("Columns", "Not used"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the list, and must not change a column on the way


class _Caption(QWidget):
    """A column's name over its first cells, each cut short to the width that there is."""

    def __init__(self, name: str, examples: str) -> None:
        super().__init__()
        self._name, self._examples = name, examples
        self.setToolTip(tooltip(examples))
        self.setMinimumSize(80, 2 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, box = self.palette(), self.rect()
        lines = (self._name, palette.text(), True), (self._examples, palette.placeholderText(), False)
        with QPainter(self) as painter:
            for text, ink, bold in lines:
                painter.setFont(scaled_font(self.font(), 1, bold))
                painter.setPen(ink.color())
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine, text)
                box.translate(0, self.fontMetrics().height())
