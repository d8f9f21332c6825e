"""What How to Play and About are built from: a dialog of tabs, and cards in as many columns as fit."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QFrame, QLabel, QScrollArea, QTabWidget, QWidget

from minesweeper_qt.ui.widgets.dialogs import CLOSE, button_box
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.widgets.spoken import leave_unread, name_tabs

_SPACING = 12
_COLUMN_DIGITS = 48  # the narrowest column that shares the page, in widths of a digit
_SMALLEST = QSize(440, 340)


class HelpCard(QFrame):
    """A card is one stop of the Tab key, at which a screen reader reads the title and all the text."""

    focused = Signal(QWidget)

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.setObjectName("help_card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focused.emit(self)


class CardColumns(QScrollArea):
    """A page of cards, which scrolls down and never sideways."""

    def __init__(self, cards: list[HelpCard], most_columns: int) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys that scroll reach it from a card
        self._cards = cards
        self._count = 0
        page = QWidget()
        self._columns = [QWidget() for _ in range(most_columns)]
        self._stacks = [column(STRETCH, on=each, margins=0, spacing=_SPACING) for each in self._columns]
        row(*((each, 1) for each in self._columns), on=page, margins=(0, _SPACING, 0, 0), spacing=_SPACING)
        self.setWidget(page)
        self._arrange(1)
        for card in cards:
            card.focused.connect(self._on_card_focused)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Skip QScrollArea's own scrolling, which shows the middle of a tall card and not its title."""
        return QWidget.focusNextPrevChild(self, forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = self.width() // (self.fontMetrics().horizontalAdvance("0") * _COLUMN_DIGITS)
        if (count := min(max(fitting, 1), len(self._columns))) != self._count:
            self._arrange(count)
        super().resizeEvent(event)

    def _on_card_focused(self, card: QWidget) -> None:
        place = QRect(card.mapTo(self.viewport(), QPoint()), card.size())
        if not self.viewport().rect().contains(place):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + place.top() - _SPACING)

    def _arrange(self, count: int) -> None:
        """Deal the cards in order, down one column and then the next, into columns of like height."""
        self._count = count
        heights = [card.heightForWidth(self.width() // count) + _SPACING for card in self._cards]
        for index, card in enumerate(self._cards):
            middle = sum(heights[:index]) + heights[index] / 2
            for stack in self._stacks:
                stack.removeWidget(card)
            stack = self._stacks[int(middle * count / sum(heights))]
            stack.insertWidget(stack.count() - 1, card)
        for index, each in enumerate(self._columns):
            each.setVisible(index < count)


class TabbedDialog(QDialog):
    def __init__(self, title: str, pages: dict[str, QWidget], size: QSize, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        tabs = QTabWidget(documentMode=True)
        tabs.tabBar().setDrawBase(False)
        for name, page in pages.items():
            tabs.addTab(page, name)
        self.buttons = button_box(self, CLOSE)
        column(tabs, self.buttons, on=self, margins=(20, 10, 20, 16), spacing=12)
        name_tabs(tabs)
        for card in self.findChildren(HelpCard):
            leave_unread(*card.findChildren(QLabel))
        room = self.screen().availableSize() * 0.92
        growth = max(self.fontMetrics().horizontalAdvance("0") / 8, 1)  # with a player's larger text
        self.setMinimumSize((_SMALLEST * growth).boundedTo(room))
        self.resize((size * growth).boundedTo(room))
