"""Two finished games on one pace graph, with their measures side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QPushButton, QWidget

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import rules_of
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.records.measures.pace import Pace, paces_of
from minesweeper_qt.storage.library.games import LibraryFault
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.ui.charts.pace import NAMES, LineSample, PacePlot
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import (
    FURTHER_MEASURES,
    USUAL_MEASURES,
    measure_meaning,
    measure_name,
    measure_text,
)
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.widgets.dialogs import present, reporting
from minesweeper_qt.ui.widgets.job_progress import work_on_file
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.scrolling_page import largest_size

from ..cards import TitledPanel
from ..figure_table import FigureTable, Heading, TableCell
from ..text import board_text, date, result_text, time_text

# A game within all of these is followed sooner than a process starts.
_QUICK_EVENTS, _QUICK_CELLS, _QUICK_PIECES = 2000, 2500, 40
_HIGHER_IS_BETTER = "rate", "ioe", "thrp", "corr", "stnb"
_LOWER_IS_BETTER = "time_ms", "rqp"  # of two wins on one size of board


def compare(
    context: Context, games: tuple[Entry, Entry], parent: QWidget, replay: Callable[[str], None]
) -> None:
    def show(paces: list[Pace]) -> None:
        present(ComparisonDialog(games, paces, context.appearance, parent, replay))

    failure = translate("Comparison", "These games cannot be compared.")
    with reporting(parent, failure):
        records = [record for game in games if (record := context.games.library.load(game.id))]
        if len(records) < len(games):
            raise ProblemError(LibraryFault.GONE)
        quick = all(
            len(record.events) <= _QUICK_EVENTS
            and len(record.path) <= _QUICK_PIECES
            and record.setup.size.width * record.setup.size.height <= _QUICK_CELLS
            for record in records
        )
        work = partial(paces_of, [(record, rules_of(record.setup)) for record in records])
        work_on_file(context.jobs, work, show, parent, failure, quick)


class ComparisonDialog(QDialog):
    def __init__(
        self,
        games: tuple[Entry, Entry],
        paces: list[Pace],
        appearance: Appearance,
        parent: QWidget,
        replay: Callable[[str], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Comparison", "Compare Two Games"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.plot = PacePlot(paces, appearance)
        keys = *USUAL_MEASURES, *FURTHER_MEASURES
        rows = [Heading(measure_name(key), measure_meaning(key)) for key in keys]
        self.table = FigureTable(translate("Comparison", "Measures"), rows, [*map(Heading, NAMES)])
        legend = QGridLayout()
        legend.setColumnStretch(1, 1)
        for place, (name, game, pace) in enumerate(zip(NAMES, games, paces, strict=True)):
            rival = paces[1 - place].measures
            self.table.show_column(place, [_cell(key, pace.measures, rival) for key in keys])
            facts = [name, time_text(game), result_text(game), board_text(game), date(game.started_at)]
            button = QPushButton(
                translate("Comparison", "Review &{name}").format(name=name), autoDefault=False
            )
            button.setAccessibleDescription(BETWEEN.join(facts))
            button.clicked.connect(partial(replay, game.id))
            legend.addWidget(LineSample(place, appearance), place, 0)
            legend.addWidget(plain_label(BETWEEN.join(facts), wrap=True), place, 1)
            legend.addWidget(button, place, 2)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        middle = row((self.plot, 3), (TitledPanel(self.table, appearance, self), 1))
        column(legend, (middle, 1), buttons, on=self)
        self.plot.setFocus()
        self.resize(QSize(940, self.sizeHint().height()).boundedTo(largest_size(self)))


def _cell(key: str, game: GameMeasures, rival: GameMeasures) -> TableCell:
    text, value, other = measure_text(key, game), getattr(game, key), getattr(rival, key)
    if value is None or other is None or text == measure_text(key, rival):
        return TableCell(text)
    if key in _LOWER_IS_BETTER and game.size == rival.size:
        are_won = game.solved == game.bbbv and rival.solved == rival.bbbv
        return TableCell(text, is_better=are_won and value < other)
    return TableCell(text, is_better=key in _HIGHER_IS_BETTER and value > other)
