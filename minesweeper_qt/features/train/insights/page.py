"""The Insights page: what the reviews of the player's games add up to, and what to practise next."""

import sqlite3
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from minesweeper_qt.core.limits import Size
from minesweeper_qt.solver.deduction import Habit
from minesweeper_qt.storage.training.progress import course_progress
from minesweeper_qt.storage.training.puzzles import next_puzzle, puzzle_counts
from minesweeper_qt.storage.training.reviews import read_insights, reviewed_sizes
from minesweeper_qt.training.diagnosis.insights import LATEST_GAMES, Insights, Recommendation, lesson_for
from minesweeper_qt.ui.charts.bars import BarChart, ColumnChart
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.empty_notice import EmptyNotice
from minesweeper_qt.ui.review_progress import ReviewProgress
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import size_name, translate
from minesweeper_qt.ui.widgets.icon_button import IconButton
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage
from minesweeper_qt.ui.widgets.spoken import NamedComboBox

from . import text as words
from .cards import Answer, InsightCard

_GAP = 10


class InsightsPage(QWidget):
    left = Signal()  # the player wants the home page

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, look = context, context.appearance
        self._columns = ColumnChart(look)
        self._title = plain_label(scale=1.35, bold=True)
        self._home = QAction(self)
        self._home.setShortcut("Esc")
        self._home.setAutoRepeat(False)
        self._home.triggered.connect(self.left)
        self.addAction(self._home)
        self.level = NamedComboBox(sizeAdjustPolicy=NamedComboBox.SizeAdjustPolicy.AdjustToContents)
        self.level.activated.connect(self._on_level_chosen)
        self._sizes: list[Size | None] = []  # of its entries
        self._size: Size | None = None
        self.advice = InsightCard(look)
        self.losses, self.misses, self.slowness = (InsightCard(look, BarChart(look)) for _ in range(3))
        self.progress = InsightCard(look, self._columns)
        self.start, self.other = QPushButton(autoDefault=False), QPushButton(autoDefault=False)
        self.start.setObjectName("practise_next")
        self.basis = plain_label(role="muted", wrap=True)
        self.reviewing, self.notice = ReviewProgress(context, self), EmptyNotice(look)
        self._cards = QWidget(self)
        self._asks: dict[QPushButton, Callable[[], None]] = {}
        for button in self.start, self.other:
            button.clicked.connect(partial(self._train, button))
        self.reviewing.advanced.connect(self._show)
        self._lay_out()
        keep_translated(self, self.refresh)

    def refresh(self) -> None:
        self._title.setText(translate("Insights", "Insights"))
        self._home.setText(translate("Train", "Back to Training"))
        self.losses.heading.setText(translate("Insights", "Why do I lose?"))
        self.misses.heading.setText(translate("Insights", "Which mistakes matter most?"))
        self.slowness.heading.setText(translate("Insights", "Which patterns am I slow on?"))
        self.progress.heading.setText(translate("Insights", "Am I improving?"))
        self.reviewing.refresh()
        self._show()

    def _on_level_chosen(self, index: int) -> None:
        self._size = self._sizes[index]
        self._show()

    def _offer_levels(self) -> None:
        sizes = self._context.database.read(reviewed_sizes)
        self._sizes = [None, *sizes]
        self._size = self._size if self._size in sizes else None
        names = [translate("Insights", "All levels"), *map(size_name, sizes)]
        if names != [self.level.itemText(index) for index in range(self.level.count())]:
            self.level.clear()
            self.level.addItems(names)
        self.level.setCurrentIndex(self._sizes.index(self._size))
        self.level.setAccessibleName(translate("Insights", "Level"))
        self.level.setVisible(len(sizes) > 1)

    def _show(self) -> None:
        self._offer_levels()
        insights, step, puzzles = self._context.database.read(self._read)
        backlog, is_all = self.reviewing.backlog, self._size is None and insights.games < LATEST_GAMES
        skipped = max(backlog.done - backlog.failed - insights.games, 0) if is_all else 0
        self.basis.setText(words.basis(insights.games, skipped, backlog.failed))
        self._cards.setVisible(insights.games > 0)
        self.notice.setHidden(insights.games > 0)
        self.setFocusProxy(self.advice if insights.games else self.notice)
        if not insights.games:
            self.notice.explain(*self._why_empty())
            return
        heading, text = words.advice(insights, step, puzzles)
        self.advice.heading.setText(heading)
        self.advice.show_answer(Answer(text))
        self._offer(step, puzzles)
        self._columns.caption = words.progress_caption(insights)
        self._columns.ends = words.progress_dates(insights)
        self.losses.show_answer(words.losses(insights))
        self.misses.show_answer(words.misses(insights))
        self.slowness.show_answer(words.slowness(insights))
        self.progress.show_answer(words.progress(insights))

    def _read(self, db: sqlite3.Connection) -> tuple[Insights, Recommendation | None, int]:
        now, insights = self._context.session.clock.wall_time(), read_insights(db, self._size)
        passed = {lesson for lesson, progress in course_progress(db).items() if progress.passed}
        step = insights.next_step(passed, lambda name: next_puzzle(db, now, name) is not None)
        return insights, step, puzzle_counts(db, now).waiting

    def _offer(self, step: Recommendation | None, puzzles: int) -> None:
        requests = self._context.requests
        offers: list[tuple[str, Callable[[], None]]] = []
        if step is not None and step.cause is not Habit.EARLY_GUESS:  # no lesson teaches patience
            lesson = partial(requests.open_lesson.emit, str(lesson_for(step.cause)))
            offers.append((translate("Insights", "Start the &Lesson"), lesson))
        if step is not None and step.by_puzzles:
            its_puzzles = partial(requests.open_puzzles.emit, step.cause.value)
            offers.insert(0, (translate("Insights", "Solve Its &Puzzles"), its_puzzles))
        elif puzzles:
            offers.append(
                (translate("Insights", "Solve My &Puzzles"), partial(requests.open_puzzles.emit, ""))
            )
        offers = offers or [(translate("Train", "Back to Training"), self.left.emit)]
        for index, button in enumerate([self.start, self.other]):
            button.setVisible(index < len(offers))
            if index < len(offers):
                text, self._asks[button] = offers[index]
                button.setText(text)

    def _train(self, button: QPushButton) -> None:
        self._asks[button]()

    def _why_empty(self) -> tuple[str, str]:
        about = translate(
            "Insights",
            "Each game that you finish is reviewed. This page then shows which losses you could have "
            "avoided, which patterns you miss, and what to practise next.",
        )
        if self.reviewing.backlog.waiting:
            return translate("Insights", "Your games are being reviewed"), about
        return translate("Insights", "No games to learn from yet"), about

    def _lay_out(self) -> None:
        self.advice.heading.setFont(scaled_font(self.font(), 1.25, bold=True))
        self.advice.row.addSpacing(_GAP)
        self.advice.row.addWidget(self.start)
        self.advice.row.addWidget(self.other)
        grid = QGridLayout(self._cards)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(_GAP)
        grid.addWidget(self.advice, 0, 0, 1, 2)
        for place, card in enumerate([self.losses, self.misses, self.slowness, self.progress]):
            grid.addWidget(card, 1 + place // 2, place % 2)
        for half in 0, 1:
            grid.setColumnStretch(half, 1)
            grid.setRowStretch(1 + half, 1)
        self.notice.setMinimumHeight(16 * self.fontMetrics().height())
        foot = row((self.basis, 1), self.reviewing)
        content = QWidget()
        column((self._cards, 1), (self.notice, 1), on=content, margins=0)
        home = IconButton(self._home, self._context.appearance, "back")
        header = row(home, (self._title, 1), self.level, spacing=8)
        column(header, (ScrollingPage(content, self), 1), foot, on=self, margins=(12, 10, 14, 14))
        cards = self.losses, self.misses, self.slowness, self.progress
        for one, following in pairwise(
            [home, self.level, self.advice, self.start, self.other, *cards, self.notice]
        ):
            self.setTabOrder(one, following)
