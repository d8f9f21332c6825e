"""The link line: a few words in bold, and then links."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from ..text import tooltip
from .labels import plain_label
from .layouts import STRETCH, row


class LinkLine(QWidget):
    """Each link is a button, so that the keyboard and screen readers treat it as one."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._words = plain_label(bold=True)
        self._words.setMinimumWidth(1)  # where there is too little room, the links stay whole
        self._links: Sequence[QAction] = ()
        self._buttons: list[QPushButton] = []
        self._row = row(self._words, STRETCH, on=self, margins=0, spacing=6)

    def show_links(self, words: str, links: Sequence[QAction]) -> None:
        """Show some actions as links, each described by its tool tip. With nothing to show, hide."""
        self._links = links
        self._words.setText(words)
        self._words.setVisible(bool(words))
        while len(self._buttons) < len(links):
            self._add_button()
        for button, link in zip(self._buttons, links, strict=False):
            button.setText(link.text())
            button.setToolTip(tooltip(link.toolTip()))
            button.setAccessibleDescription(link.toolTip())
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(links))
        self.setVisible(bool(words or links))

    def _add_button(self) -> None:
        button = QPushButton()
        button.setObjectName("link")
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        button.setAutoDefault(True)  # so that Enter presses it
        button.clicked.connect(partial(self._on_clicked, len(self._buttons)))
        self._row.insertWidget(len(self._buttons) + 1, button)
        self._follow_in_tab_order(button)
        self._buttons.append(button)

    def _follow_in_tab_order(self, button: QPushButton) -> None:
        """Qt puts a new widget last in its window, wherever it stands."""
        before: QWidget | None = self._buttons[-1] if self._buttons else self.previousInFocusChain()
        while before is not None and before is not self and before.focusPolicy() is Qt.FocusPolicy.NoFocus:
            before = before.previousInFocusChain()
        if before is not None and before is not button:
            QWidget.setTabOrder(before, button)

    def _on_clicked(self, index: int) -> None:
        self._links[index].trigger()
