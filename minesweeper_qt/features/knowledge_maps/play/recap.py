"""The recap of a finished quest: what makes a target, the mistakes, and the card of every target."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from minesweeper_qt.knowledge.deck import Topic
from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import BETWEEN, translate

from ..text import belongs_to, mistakes


class RecapPage(QTextEdit):
    """The recap is one document, to be read with the arrow keys or copied. None of it is markup."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setObjectName("recap")
        self._appearance = appearance
        self._visibility: StudyVisibility | None = None
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(12)
        appearance.changed.connect(self._write)

    def show_recap(self, visibility: StudyVisibility) -> None:
        self._visibility = visibility
        self.setAccessibleName(translate("Maps", "Recap"))
        self._write()

    def _write(self) -> None:
        visibility = self._visibility
        if visibility is None or (quest := visibility.study.quest) is None:
            return
        self.clear()
        cursor, theme = QTextCursor(self.document()), self._appearance.theme
        cursor.beginEditBlock()
        self._add(cursor, translate("Maps", "Recap"), above=0, scale=1.45, bold=True)
        self._add(cursor, quest.title, above=4, colour=theme.muted)
        self._add(cursor, quest.why, above=8, scale=1.08)
        self._add(cursor, mistakes(visibility.game.counts.mistakes), above=18, scale=1.2, bold=True)
        for topic in visibility.wrongly_flagged:
            self._add_card(cursor, topic, translate("Maps", "You flagged this, but it is not a target."))
            self._add(cursor, belongs_to(visibility.study, topic))
        for topic in visibility.missed:
            self._add_card(cursor, topic, translate("Maps", "You opened this, but it is a target."))
        heading = (
            translate("Maps", "The other targets") if visibility.missed else translate("Maps", "The targets")
        )
        others = [topic for topic in visibility.targets if topic not in visibility.missed]
        self._add(cursor, heading if others else "", above=18, scale=1.2, bold=True)
        for topic in others:
            self._add_card(cursor, topic)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _add_card(self, cursor: QTextCursor, topic: Topic, verdict: str = "") -> None:
        theme = self._appearance.theme
        name = topic.title if topic.label == topic.title else topic.label + BETWEEN + topic.title
        self._add(cursor, name, above=12, bold=True, colour=theme.accent)
        self._add(cursor, verdict, colour=theme.warning)
        for fact in topic.facts:
            self._add(cursor, fact)

    def _add(
        self,
        cursor: QTextCursor,
        text: str,
        above: int = 3,
        scale: float = 1,
        bold: bool = False,
        colour: str = "",
    ) -> None:
        if not text:
            return
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(above)
        letters.setFont(scaled_font(self.font(), scale, bold))
        letters.setForeground(QColor(colour or self._appearance.theme.text))
        if not cursor.atStart():
            cursor.insertBlock(block)
        cursor.insertText(text, letters)
