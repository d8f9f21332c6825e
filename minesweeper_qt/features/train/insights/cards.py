"""The cards of the Insights page: a question, its answer in words, and the numbers behind that."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from minesweeper_qt.ui.charts.bars import BarChart, ChartBar
from minesweeper_qt.ui.proofs.deduction_text import unbroken
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.card import MARGIN, Card
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row


class Answer(NamedTuple):
    text: str
    bars: Sequence[ChartBar] = ()


class InsightCard(Card):
    """A screen reader gets the question and the answer as its name, and the chart as its description."""

    def __init__(self, appearance: Appearance, chart: BarChart | None = None) -> None:
        super().__init__(appearance)
        self.heading, self.answer = plain_label(bold=True), plain_label(wrap=True)
        self.chart = chart
        words = column(self.heading, self.answer, *([(chart, 1)] if chart else []), spacing=4)
        margins = MARGIN + 2, MARGIN - 2, MARGIN + 2, MARGIN - 2
        self.row = row((words, 1), on=self, margins=margins)  # buttons may be added to it
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_answer(self, answer: Answer) -> None:
        self.answer.setText(unbroken(answer.text))
        self.setAccessibleName(f"{self.heading.text()}\n{answer.text}")
        pair = translate("Statistics", "{caption}: {value}")
        bars = (pair.format(caption=each.label, value=each.text) for each in answer.bars)
        self.setAccessibleDescription("\n".join(bars))
        if self.chart is not None:
            self.chart.bars = answer.bars
            self.chart.update()

    def sizeHint(self) -> QSize:
        return self.row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.row.minimumSize()
