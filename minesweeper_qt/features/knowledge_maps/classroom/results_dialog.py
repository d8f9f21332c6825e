"""Class Results: a row for each pupil, the topics most missed, and the files that were not counted."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QPlainTextEdit, QTreeView, QWidget

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.knowledge.marking import ClassMarks, Pupil
from minesweeper_qt.storage.files import write_atomically
from minesweeper_qt.storage.imports.hand_ins import Collected
from minesweeper_qt.ui.text import BETWEEN, say, seconds, tooltip, translate
from minesweeper_qt.ui.widgets.dialogs import CLOSE, button_box, reporting
from minesweeper_qt.ui.widgets.file_dialogs import ask_where_to_save, file_stem, not_saved
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.spoken import NamedComboBox, announce, leave_unread, select_a_row

from ..text import listed, out_of
from .marks_csv import marks_csv
from .text import attempt_lines, mark_text, quest_name, remarks

_SIZE = QSize(1160, 780)
_ORDER = Qt.ItemDataRole.UserRole
_WIDEST = 30  # digits, for a column that holds names
_TOPICS_WIDTH = 22
_PUPIL_HEADINGS = (
    phrase("Class", "Pupil"),
    phrase("Class", "First attempt"),
    phrase("Class", "Best"),
    phrase("Class", "Attempts"),
    phrase("Class", "Remarks"),
    phrase("Class", "Missed"),
)
_TOPIC_HEADINGS = phrase("Class", "Most missed"), phrase("Class", "Pupils")

_Cell = tuple[str, object, str]  # its text, what it is sorted by, and its tooltip


class _Table(QTreeView):
    def __init__(self, name: str, headings: tuple[str, ...], first_order: tuple[int, Qt.SortOrder]) -> None:
        super().__init__(rootIsDecorated=False, allColumnsShowFocus=True)
        self.setAlternatingRowColors(True)
        self.rows = QStandardItemModel(self)
        self.rows.setHorizontalHeaderLabels([translate("Class", heading) for heading in headings])
        self.rows.setSortRole(_ORDER)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.header().setDefaultSectionSize(self.header().minimumSectionSize() * 3)
        self.header().setSortIndicator(*first_order)
        self.setSortingEnabled(True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        select_a_row(self)
        super().focusInEvent(event)

    def show_rows(self, rows: list[list[_Cell]]) -> None:
        self.rows.setRowCount(0)
        for cells in rows:
            self.rows.appendRow([_item(*cell) for cell in cells])
        self.rows.sort(self.header().sortIndicatorSection(), self.header().sortIndicatorOrder())
        self.ensurePolished()
        digit = self.fontMetrics().horizontalAdvance("0")
        for number in range(self.rows.columnCount() - 1):  # the last takes the room that is left
            self.resizeColumnToContents(number)
            self.setColumnWidth(number, min(self.columnWidth(number), _WIDEST * digit))


class ResultsDialog(QDialog):
    def __init__(self, collected: Collected, folder: Path, parent: QWidget) -> None:
        """`folder` is where the export is suggested."""
        super().__init__(parent)
        self._collected, self._folder = collected, folder
        self.setWindowTitle(translate("Class", "Class Results"))
        self.title, self.summary = plain_label(scale=1.2, bold=True, wrap=True), plain_label(wrap=True)
        self.quests = NamedComboBox()
        self.quests.setAccessibleName(translate("Gallery", "Quest"))
        self.quests.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.quests.addItems([quest_name(marks.study) for marks in collected.quests])
        up, down = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        self.pupils = _Table(translate("Class", "Pupils"), _PUPIL_HEADINGS, (0, up))
        self.topics = _Table(translate("Class", "Most missed"), _TOPIC_HEADINGS, (1, down))
        self.topics.setFixedWidth((_TOPICS_WIDTH + 10) * self.fontMetrics().horizontalAdvance("0"))
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.left_out, flags = QPlainTextEdit(readOnly=True, tabChangesFocus=True), Qt.TextInteractionFlag
        self.left_out.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self._left_out_heading, self.outcome = label_for(self.left_out), plain_label(role="muted")
        buttons = button_box(self, CLOSE)
        export = buttons.addButton(translate("Class", "&Export CSV…"), QDialogButtonBox.ButtonRole.ActionRole)
        export.clicked.connect(self._ask_to_export)
        tables = row((self.pupils, 1), self.topics)
        parts = self.title, self.quests, self.summary, (tables, 1), self._left_out_heading, self.left_out
        column(*parts, row((self.outcome, 1), buttons), on=self, margins=16, spacing=8)
        self.title.setVisible(len(collected.quests) < 2)
        self.quests.setVisible(len(collected.quests) > 1)
        self.quests.currentIndexChanged.connect(self._show_quest)
        if collected.quests:
            self._show_quest()
            self.pupils.setFocus()
            leave_unread(self.summary)  # which describes the table
            self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        else:
            self.title.setText(translate("Class", "No results were found"))
            self.summary.setText(
                translate("Class", "Pupils write them with Hand In, under a handed-out quest.")
            )
            self._show_left_out([])
            for part in self.pupils, self.topics, export:
                part.hide()
            self.resize(_SIZE.width() * 2 // 3, self.sizeHint().height())

    @property
    def _marks(self) -> ClassMarks:
        return self._collected.quests[self.quests.currentIndex()]

    def _show_quest(self) -> None:
        marks = self._marks
        self.title.setText(quest_name(marks.study))
        self.summary.setText(_summary(marks))
        self.pupils.setAccessibleDescription(self.summary.text())
        self.pupils.show_rows([_pupil_row(marks, pupil) for pupil in marks.pupils])
        self.topics.show_rows(_topic_rows(marks))
        self.topics.setColumnWidth(0, (_TOPICS_WIDTH - 4) * self.fontMetrics().horizontalAdvance("0"))
        self.outcome.clear()
        cause = translate("Class", "It is for another quest: {quest}")
        self._show_left_out(
            [
                (file, cause.format(quest=quest_name(other.study)))
                for other in self._collected.quests
                if other is not marks
                for pupil in other.pupils
                for file in pupil.files
            ]
        )

    def _show_left_out(self, others: list[tuple[str, str]]) -> None:
        files = [(name, say(problem)) for name, problem in self._collected.failures] + others
        line = translate("Class", "{file}: {cause}")
        self._left_out_heading.setText(translate("Class", "%n file(s) &not counted:", "", len(files)))
        self.left_out.setPlainText("\n".join(line.format(file=name, cause=cause) for name, cause in files))
        self.left_out.setFixedHeight((min(len(files), 4) + 2) * self.fontMetrics().lineSpacing())
        for part in self._left_out_heading, self.left_out:
            part.setVisible(bool(files))

    def _ask_to_export(self) -> None:
        path = self._folder / f"{file_stem(self._marks.study.titles[-1], self.windowTitle())}.csv"
        title, kind = translate("History", "Export Results"), translate("Statistics", "CSV tables (*.csv)")
        ask_where_to_save(self, title, path, kind, self._export)

    def _export(self, path: Path) -> None:
        with reporting(self, not_saved(path)):
            write_atomically(path, marks_csv(self._marks))
            self.outcome.setText(translate("Class", "%n pupil(s) exported.", "", len(self._marks.pupils)))
            announce(self, self.outcome.text())


def _item(text: str, order: object, tip: str) -> QStandardItem:
    item = QStandardItem(text)
    item.setData(order, _ORDER)
    item.setToolTip(tooltip(tip) if tip else "")
    return item


def _summary(marks: ClassMarks) -> str:
    firsts = [score.points for pupil in marks.pupils if (score := pupil.first_score)]
    parts = [translate("Class", "%n pupil(s)", "", len(marks.pupils))]
    if firsts:
        text = translate(
            "Class",
            "%n finished the first attempt, with a mean score of {mean:.1f} of {targets}",
            "",
            len(firsts),
        )
        parts.append(text.format(mean=sum(firsts) / len(firsts), targets=len(marks.study.targets)))
    return BETWEEN.join(parts)


def _pupil_row(marks: ClassMarks, pupil: Pupil) -> list[_Cell]:
    name, first, attempts = marks.name_of(pupil), pupil.marks[0], BETWEEN.join(attempt_lines(pupil.marks))
    best: _Cell = "–", -1, ""
    if pupil.best and (score := pupil.best[1].score):
        number, mark = pupil.best
        later = translate("Class", "{score} (attempt {number})").format(score=out_of(score), number=number)
        best = later if number > 1 else out_of(score), score.points, seconds(mark.time_ms or 0)
    missed = listed([marks.study.topics[cell].label for cell in sorted(pupil.missed)])
    remark = remarks(marks, pupil)
    return [
        (name, name.casefold(), BETWEEN.join([name, *pupil.files])),
        (mark_text(first), pupil.first_score.points if pupil.first_score else -1, mark_text(first)),
        best,
        (str(len(pupil.marks)), len(pupil.marks), attempts),
        (remark, remark, remark),
        (missed, len(pupil.missed), missed),
    ]


def _topic_rows(marks: ClassMarks) -> list[list[_Cell]]:
    opened, flagged = translate("Class", "Opened, but a target"), translate("Class", "Flagged, but no target")
    rows: list[list[_Cell]] = []
    for cell, count in marks.most_missed:
        topic, is_target = marks.study.topics[cell], cell in marks.study.targets
        name = (
            topic.label if is_target else translate("Class", "{topic} (no target)").format(topic=topic.label)
        )
        tip = topic.title + BETWEEN + (opened if is_target else flagged)
        rows.append([(name, topic.label.casefold(), tip), (str(count), count, tip)])
    return rows
