"""The gallery's row of decks, which scrolls sideways when there are more than fit."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QButtonGroup, QFrame, QScrollArea, QWidget

from minesweeper_qt.knowledge.deck import Deck
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.widgets.layouts import row

from ..drawing.preview import DeckPreview


class DeckStrip(QScrollArea):
    chosen = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.previews: list[DeckPreview] = []
        self._group, page = QButtonGroup(self), QWidget()
        self._row = row(on=page, margins=0)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._group.buttonToggled.connect(self._on_toggled)

    @property
    def current(self) -> DeckPreview:
        return next(preview for preview in self.previews if preview.isChecked())

    def show_decks(self, decks: Sequence[Deck]) -> None:
        """The choice stays if its deck does, and otherwise goes to the deck that takes its place."""
        place = self.previews.index(self.current) if self.previews else 0
        old, self.previews = {preview.deck: preview for preview in self.previews}, []
        for number, deck in enumerate(dict.fromkeys(decks)):
            preview = old.pop(deck, None) or DeckPreview(deck, self._appearance)
            self._group.addButton(preview)
            self._row.insertWidget(number, preview, 1)
            self.setTabOrder(self.previews[-1] if self.previews else self.window(), preview)
            self.previews.append(preview)
        if not any(preview.isChecked() for preview in self.previews):
            self.choose(self.previews[min(place, len(self.previews) - 1)].deck)
        for preview in old.values():
            preview.hide()
            preview.deleteLater()

    def choose(self, deck: Deck) -> None:
        preview = next(preview for preview in self.previews if preview.deck == deck)
        preview.setChecked(True)
        preview.setFocus()

    def sizeHint(self) -> QSize:
        return QSize(0, self._row.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._row.minimumSize().height() + self.horizontalScrollBar().sizeHint().height())

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show, QEvent.Type.Resize):
            self.updateGeometry()
            self._scroll_to_choice()
        return handled

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def _on_toggled(self, _: DeckPreview, checked: bool) -> None:
        if checked:
            self._scroll_to_choice()
            self.chosen.emit()

    def _scroll_to_choice(self) -> None:
        if chosen := self._group.checkedButton():
            self._row.activate()
            self.ensureWidgetVisible(chosen, 40, 0)
