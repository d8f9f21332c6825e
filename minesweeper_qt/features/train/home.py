"""The first page of the Train window: the ways to train, Insights, and every lesson with its progress."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QProgressBar, QWidget

from minesweeper_qt.storage.training.progress import best_rush, course_progress
from minesweeper_qt.storage.training.puzzles import puzzle_counts
from minesweeper_qt.training.course.lessons import CHAPTERS, LESSONS
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.review_progress import ReviewProgress
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import Item, column, row
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage

from .cards import ActivityCard, LessonCard
from .course.lesson_text import lesson_title
from .puzzle_text import status_of_puzzles

_GAP = 10
_MARGIN = 18
_LARGEST_IN_LINES = QSize(66, 40)  # heights of a line of text
_COLUMNS = 7, 5, 4  # the first of these that fits


class HomePage(ScrollingPage):
    lesson_chosen = Signal(str)  # its key

    def __init__(self, context: Context, parent: QWidget) -> None:
        content = QWidget()
        super().__init__(content, parent)
        self._context, appearance = context, context.appearance
        self.course = ActivityCard("course", appearance)
        self.puzzles = ActivityCard("puzzle", appearance)
        self.rush = ActivityCard("clock", appearance)
        self.insights = ActivityCard("target", appearance)
        self.lessons = {key: LessonCard(key, appearance) for key in LESSONS}
        self._progress = QProgressBar(maximum=len(LESSONS), textVisible=False)
        self._count = plain_label(role="muted")
        self._headings = {title: plain_label(scale=1.1, bold=True) for title in CHAPTERS}
        self._grids = {title: QGridLayout() for title in CHAPTERS}
        self._next, self._columns = LESSONS[0], 0
        self._reviewing = ReviewProgress(context, content)
        self._reviewing.advanced.connect(self.refresh)
        self._lay_out(content)
        self.course.clicked.connect(lambda: self.lesson_chosen.emit(self._next))
        for key, card in self.lessons.items():
            card.clicked.connect(partial(self.lesson_chosen.emit, key))
        keep_translated(self, self.refresh)

    def refresh(self) -> None:
        database = self._context.database
        progress, best = database.read(course_progress), database.read(best_rush)
        to_do = [key for key in LESSONS if key not in progress or not progress[key].passed]
        self._next, passed = (to_do or LESSONS)[0], len(LESSONS) - len(to_do)
        if not to_do:
            status = translate("Train", "Every lesson is passed")
        else:
            status = translate("Train", "Next: {lesson}") if progress else translate("Train", "Start here")
        count = translate("Train", "{passed} of {count} lessons passed")
        self.course.set_words(
            translate("Train", "The course"),
            translate("Train", "Short lessons, from your first flag to guessing well."),
            status.format(lesson=lesson_title(self._next)),
        )
        self._progress.setValue(passed)
        self._progress.setAccessibleName(count.format(passed=passed, count=len(LESSONS)))
        self._count.setText(f"{passed}/{len(LESSONS)}")
        self._reviewing.refresh()
        now = self._context.session.clock.wall_time()
        counts = database.read(partial(puzzle_counts, now=now))
        self.puzzles.set_words(
            translate("Train", "Puzzles from your games"),
            translate("Train", "The positions in which you slipped or were slow, until you get them right."),
            status_of_puzzles(counts, self._reviewing.backlog, now),
        )
        score = translate("Train", "Best score: {score}") if best else translate("Train", "No score yet")
        self.rush.set_words(
            translate("Train", "Rush"),
            translate("Train", "Three minutes of ever harder positions. How many can you solve?"),
            score.format(score=best),
        )
        self.insights.set_words(
            translate("Insights", "Insights"),
            translate("Insights", "What costs you games, and what to practise next."),
            translate("Insights", "%Ln game(s) reviewed", "", self._reviewing.backlog.done),
        )
        for title, label in self._headings.items():
            label.setText(translate("Course", title))
        for key, card in self.lessons.items():
            card.show_progress(key not in to_do, is_next=bool(to_do) and key == self._next)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width_for(_COLUMNS[-1]), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put as many lessons in a row as fit. In a large window, keep the cards together in the middle."""
        fitting = (count for count in _COLUMNS if self._width_for(count) <= self.width())
        self._arrange(next(fitting, _COLUMNS[-1]))
        spare = (self.size() - _LARGEST_IN_LINES * self.fontMetrics().height()).expandedTo(QSize(0, 0))
        across, down = _MARGIN + spare.width() // 2, _MARGIN + spare.height() // 2
        self._column.setContentsMargins(across, down, across, down)
        super().resizeEvent(event)

    def _width_for(self, columns: int) -> int:
        card = max(card.minimumSizeHint().width() for card in self.lessons.values())
        return columns * (card + _GAP) - _GAP + 2 * _MARGIN + self.verticalScrollBar().sizeHint().width()

    def _lay_out(self, content: QWidget) -> None:
        self._progress.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        progress = row((self._progress, 1), self._count)
        self.course.column.insertLayout(self.course.column.count() - 1, progress)
        cards = self.course, self.puzzles, self.rush, self.insights
        self._column = column(
            (row(*((card, 1) for card in cards)), 3),
            *(item for title in CHAPTERS for item in self._chapter(title)),
            (self._reviewing, Qt.AlignmentFlag.AlignRight),
            on=content,
            spacing=_GAP,
        )
        group = QButtonGroup(self, exclusive=False)  # within which the arrow keys move by where the cards are
        for card in *cards, *self.lessons.values():
            group.addButton(card)
        self._arrange(_COLUMNS[-1])

    def _chapter(self, title: str) -> list[Item]:
        return [_GAP, self._headings[title], (self._grids[title], 3)]

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for title, grid in self._grids.items():
            for place, key in enumerate(CHAPTERS[title]):
                grid.addWidget(self.lessons[key], *divmod(place, columns))
            for col in range(_COLUMNS[0]):  # so that a short chapter's cards are as wide as the others
                grid.setColumnStretch(col, int(col < columns))
