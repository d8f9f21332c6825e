"""Showing how a table was read as a deck, and letting the teacher correct that."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QWidget,
)

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck.faults import DeckFault, DeckRemark
from minesweeper_qt.formats.deck.reader import DeckChoices, DeckReading
from minesweeper_qt.knowledge.deck import MAX_TITLE, Deck
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.scrolling_page import largest_size
from minesweeper_qt.ui.widgets.spoken import announce, leave_unread

from ..drawing.deck_map import DeckMap
from ..drawing.preview import deck_counts
from .cell_check import CellCheck
from .column_list import ColumnList
from .encoding_choices import encoding_choices

_SIZE = QSize(960, 640)
_REMARKS_SHOWN = 200


class DeckDialog(QDialog):
    confirmed = Signal(object)  # the Deck

    def __init__(
        self,
        reading: DeckReading,
        inspect: Callable[[DeckChoices], DeckReading],
        taken: Collection[str],
        context: Context,
        parent: QWidget,
    ) -> None:
        """`inspect` reads the table again, in another process. `taken` has the titles in the gallery."""
        super().__init__(parent)
        self._inspect, self._taken, self._jobs = inspect, taken, context.jobs
        self._choices = DeckChoices()
        self._deck: Deck | None = None
        self.setWindowTitle(translate("DeckDialog", "Check the Deck"))
        self.title = QLineEdit(maxLength=MAX_TITLE)
        self.sheet, self.encoding = QComboBox(), QComboBox()
        self.accented = plain_label(role="muted", wrap=True)
        self.has_headings = QCheckBox(translate("DeckDialog", "The columns have &headings"))
        self.reads_html = QCheckBox(translate("DeckDialog", "Read HT&ML as plain lines"))
        self.columns = ColumnList()
        self.cells = CellCheck()
        self.summary = plain_label(bold=True, wrap=True)
        self.advice = plain_label(role="muted", wrap=True)
        self.map = DeckMap(context.appearance)
        self.quests = QListWidget()
        self.quests.setObjectName("deck_quests")
        self._quests_caption = plain_label(translate("DeckDialog", "Choose a &quest to see its targets:"))
        self._quests_caption.setBuddy(self.quests)
        self.remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._replacement_note = plain_label(role="muted", wrap=True)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.add = self._buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._lay_out(reading)
        self._connect()
        self._show(reading)
        self.resize(_SIZE.boundedTo(largest_size(self)))

    def _lay_out(self, reading: DeckReading) -> None:
        table = self._build_form(reading), self.has_headings, self.reads_html, (self.columns, 1)
        left = column(*table, self._quests_caption, self.quests, spacing=8)
        right = column(self.summary, self.advice, (self.map, 1), spacing=8)
        halves = row((left, 4), (right, 5), spacing=16)
        foot = row((self._replacement_note, 1), self._buttons)
        column((halves, 1), self.cells, self.remarks, foot, on=self, margins=(16, 16, 16, 14), spacing=8)
        line = self.fontMetrics().lineSpacing()
        self.quests.setMinimumHeight(2 * line + 10)
        self.quests.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        leave_unread(self.summary, self.advice)  # which describe the dialog
        self.quests.setAccessibleName(translate("DeckDialog", "Quests"))
        self.remarks.setFixedHeight(4 * line + 12)
        self.remarks.setAccessibleName(translate("DeckDialog", "Remarks"))
        self.remarks.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.add.setDefault(True)

    def _build_form(self, reading: DeckReading) -> QFormLayout:
        """Offer a sheet only if there are several, and an encoding only if it could be another."""
        form = QFormLayout()
        form.addRow(translate("DeckDialog", "&Title:"), self.title)
        if len(reading.sheets) > 1:
            self.sheet.addItems(reading.sheets)
            self.sheet.setCurrentText(reading.sheet or "")
            form.addRow(translate("DeckDialog", "&Sheet:"), self.sheet)
        if reading.encoding and reading.is_encoding_guessed:
            titles, detected = encoding_choices(reading.encoding)
            for name, title in titles.items():
                self.encoding.addItem(title, name)
            self.encoding.setCurrentIndex(self.encoding.findData(detected))
            form.addRow(translate("DeckDialog", "&Encoding:"), self.encoding)
            form.addRow(translate("DeckDialog", "Reads as:"), self.accented)
        return form

    def _connect(self) -> None:
        self.title.textChanged.connect(self._show_button)
        self.sheet.activated.connect(self._on_sheet_chosen)
        self.encoding.activated.connect(
            lambda: self._read(self._choices._replace(encoding=self.encoding.currentData()))
        )
        self.has_headings.clicked.connect(lambda on: self._read(self._choices._replace(has_headings=on)))
        self.reads_html.clicked.connect(lambda on: self._read(self._choices._replace(reads_html=on)))
        self.cells.changed.connect(lambda: self._read(self._choices._replace(cells=self.cells.texts)))
        self.cells.agreed.toggled.connect(self._show_button)
        self.columns.changed.connect(lambda: self._read(self._choices._replace(uses=self.columns.uses)))
        self.quests.currentRowChanged.connect(self._show_map)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.accepted.connect(self._confirm)

    def _on_sheet_chosen(self) -> None:
        self.cells.forget()
        self._read(DeckChoices(sheet=self.sheet.currentText()))

    def _read(self, choices: DeckChoices) -> None:
        self._choices = choices
        job = self._jobs.in_process(partial(self._inspect, choices), self, self._show, self._show_outcome)
        job.slowed.connect(partial(self.summary.setText, translate("DeckDialog", "Reading again…")))
        self._show_button()

    def _show(self, reading: DeckReading) -> None:
        self.has_headings.setChecked(reading.has_headings)
        self.reads_html.setVisible(reading.reads_html is not None)
        self.reads_html.setChecked(bool(reading.reads_html))
        self.cells.show_cells(reading.doubtful)
        self.accented.setText(" | ".join(reading.accented))
        self.encoding.setAccessibleDescription(self.accented.text())
        self.columns.show_columns(reading.columns)
        self._set_tab_order()
        lines = [_doubt_text(doubt, reading.has_headings) for doubt in reading.doubts[:_REMARKS_SHOWN]]
        lines += map(_remark_text, reading.remarks[:_REMARKS_SHOWN])
        if (more := len(reading.doubts) + len(reading.remarks) - len(lines)) > 0:
            lines.append(translate("DeckDialog", "There are %n more remark(s).", "", more))
        self.remarks.setPlainText("\n".join(lines))
        self.remarks.setVisible(bool(lines))
        self._show_outcome(reading.outcome)

    def _show_outcome(self, outcome: Deck | ProblemError) -> None:
        deck = self._deck = outcome if isinstance(outcome, Deck) else None
        self.summary.setText(say(outcome) if isinstance(outcome, ProblemError) else deck_counts(outcome))
        self.summary.setProperty("role", "" if deck else "warning")
        self.summary.style().polish(self.summary)
        self.advice.setText(_advice(deck, self.cells.is_settled))
        self.advice.setVisible(bool(self.advice.text()))
        if deck and not self.title.isModified():
            self.title.setText(deck.title)
        entry = translate("DeckDialog", "{quest} ({targets} of {topics})")
        self.quests.clear()
        for quest in deck.quests if deck else ():
            self.quests.addItem(
                entry.format(quest=quest.title, targets=len(quest.targets), topics=len(quest.area))
            )
        rows = min(max(self.quests.count(), 2), 6)
        self.quests.setMaximumHeight(rows * self.fontMetrics().lineSpacing() + 10)
        for widget in self._quests_caption, self.quests:
            widget.setVisible(self.quests.count() > 0)
        self._show_map()
        self._show_button()
        texts = self.summary.text(), self.advice.text(), self.remarks.toPlainText()
        self.setAccessibleDescription("\n".join(filter(None, texts)))
        announce(self, " ".join(texts[:2]).strip())

    def _show_map(self) -> None:
        deck, row = self._deck, self.quests.currentRow()
        self.map.show_deck(deck, deck.quests[row] if deck and 0 <= row < len(deck.quests) else None)

    def _show_button(self) -> None:
        replaces = self._title in self._taken
        note = translate("DeckDialog", "The gallery has a deck of this title. Change the title to keep both.")
        self._replacement_note.setText(note if replaces else "")
        self.add.setText(
            translate("DeckDialog", "&Replace in Gallery")
            if replaces
            else translate("DeckDialog", "&Add to Gallery")
        )
        self.add.setEnabled(
            bool(self._deck and self._title) and self.cells.is_settled and not self._jobs.is_busy(self)
        )

    def _set_tab_order(self) -> None:
        """The columns' boxes are made anew, and would come last."""
        before: QWidget = self.reads_html
        for box in self.columns.boxes.values():
            self.setTabOrder(before, box)
            before = box

    @property
    def _title(self) -> str:
        return " ".join(self.title.text().split())

    def _confirm(self) -> None:
        if self._deck is not None:
            self.confirmed.emit(replace(self._deck, title=self._title))


def _advice(deck: Deck | None, is_settled: bool) -> str:
    if not is_settled:
        return translate("DeckDialog", "Check the cells listed below before you add the deck.")
    if deck is None:
        return translate("DeckDialog", "Change how the table is read, or correct it and open it again.")
    no_quests = translate(
        "DeckDialog",
        "With no quests, it can only be explored. To make some, set a column of categories to “Quests”.",
    )
    return "" if deck.quests else no_quests


def _doubt_text(doubt: ProblemError, has_headings: bool) -> str:
    """Unknown headings are put right in this window, so the file need not be edited."""
    if doubt.reason is not DeckFault.NO_HEADINGS:
        return translate("DeckDialog", "Check the columns. {cause}").format(cause=say(doubt))
    guessed = translate(
        "DeckDialog", "Check the columns. No heading is a known one, so their uses are a guess."
    )
    return guessed if has_headings else f"{guessed}\n{_headings_advice()}"


def _remark_text(remark: ProblemError) -> str:
    is_headless = remark.reason is DeckRemark.FIRST_ROW_IS_TOPIC
    return f"{say(remark)}\n{_headings_advice()}" if is_headless else say(remark)


def _headings_advice() -> str:
    return translate("DeckDialog", "If the first row is not a topic, tick “The columns have headings”.")
