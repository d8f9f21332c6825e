"""The Records page: the day's play, recent averages, records, and the best time for each 3BV."""

from PySide6.QtCore import QDateTime, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from minesweeper_qt.storage.queries import speed_records
from minesweeper_qt.storage.queries.history import Category
from minesweeper_qt.storage.queries.speed_records import AVERAGED, Average, PeriodSummary, Win, WinsByBbbv
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import measure_meaning, measure_name, value_text
from minesweeper_qt.ui.text import number, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, row

from ..cards import TitledPanel, page_column
from ..figure_table import FigureTable, Heading, TableCell
from ..overview.page import OverviewPage
from ..text import day
from .bbbv_plot import BbbvPlot

_COMPARED = "time_ms", "rate", "ioe"


class RecordsPage(QWidget):
    """The page shows the overview's board, and a choice on either page holds for both."""

    replay_asked = Signal(str)  # a game's id

    def __init__(self, context: Context, overview: OverviewPage) -> None:
        super().__init__()
        self._context, self._overview = context, overview
        self._shown: Category | None = None
        self._wins: dict[bool, WinsByBbbv] = {}  # all of them, and those without flags
        self.chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.chooser.setModel(overview.chooser.model())
        self.chooser.activated.connect(self._on_chosen)
        self.no_flag = QCheckBox(translate("Statistics", "Plot only &no-flag wins"))
        self.no_flag.toggled.connect(self._show_plot)
        self.periods, self.averages, self.bests = _period_table(), _average_table(), _best_table()
        self.plot = BbbvPlot(context.appearance)
        for part in self.bests, self.plot:
            part.replay_asked.connect(self.replay_asked)
        self._lay_out()

    def tab_order(self) -> list[QWidget]:
        return [self.chooser, self.no_flag, self.periods, self.averages, self.bests, self.plot]

    def refresh(self) -> None:
        self._shown = None
        if self.isVisible():
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _lay_out(self) -> None:
        label = plain_label(translate("Statistics", "&Board"))
        label.setBuddy(self.chooser)
        tables = self.periods, self.averages, self.bests
        panels = row(*((TitledPanel(table, self._context.appearance, self), 1) for table in tables))
        page_column(row(label, self.chooser, STRETCH, self.no_flag), panels, (self.plot, 1), on=self)

    def _on_chosen(self, index: int) -> None:
        self._overview.chooser.setCurrentIndex(index)
        self._show()

    def _show(self) -> None:
        self.chooser.setCurrentIndex(self._overview.chooser.currentIndex())
        if (board := self._overview.board) != self._shown:
            self._shown = board
            self._show_periods(board)
            self._show_averages(board)
            self._show_bests(board)
            self._show_plot()

    def _show_periods(self, board: Category) -> None:
        session = self._context.session
        today = QDateTime.fromSecsSinceEpoch(int(session.clock.wall_time())).date()
        midnight, end = (date.startOfDay().toSecsSinceEpoch() for date in (today, today.addDays(1)))
        starts = midnight, session.clock.made_at
        found = self._context.database.read(
            lambda db: speed_records.periods(db, board, session.game.id, starts, end)
        )
        for column, period in enumerate(found):
            self.periods.show_column(column, _period_cells(period))

    def _show_averages(self, board: Category) -> None:
        found, wins = self._context.database.read(lambda db: speed_records.averages(db, board))
        for column, count in enumerate(AVERAGED):
            lacking = TableCell(note=translate("Statistics", "It needs %n more win(s).", "", count - wins))
            cells = _average_cells(found[count]) if count in found else [lacking] * len(_COMPARED)
            self.averages.show_column(column, cells)

    def _show_bests(self, board: Category) -> None:
        self._wins = self._context.database.read(
            lambda db: {no_flag: WinsByBbbv(db, board, no_flag) for no_flag in (False, True)}
        )
        for column, wins in enumerate(self._wins.values()):
            self.bests.show_column(column, [*map(_record_cell, _COMPARED, wins.bests())])

    def _show_plot(self) -> None:
        self.plot.show_wins(self._wins[self.no_flag.isChecked()].plotted())


def _measure_headings() -> list[Heading]:
    return [Heading(measure_name(key), measure_meaning(key)) for key in _COMPARED]


def _period_table() -> FigureTable:
    rows = [
        Heading(
            translate("Statistics", "Won"), translate("Statistics", "Wins without help, of the games played.")
        ),
        Heading(
            translate("Statistics", "Best time"), translate("Statistics", "Your quickest win without help.")
        ),
        Heading(translate("Statistics", "Average time")),
        Heading(translate("Statistics", "Average 3BV/s"), measure_meaning("rate")),
    ]
    columns = [
        Heading(translate("Statistics", "Today"), translate("Statistics", "Games begun since midnight.")),
        Heading(
            translate("Statistics", "Session"),
            translate("Statistics", "Games begun since you started the program."),
        ),
    ]
    return FigureTable(translate("Statistics", "Today and this session"), rows, columns)


def _average_table() -> FigureTable:
    meaning = translate("Statistics", "The mean of your last {count} wins without help.")
    name = translate("Statistics", "Last {count}")
    columns = [Heading(name.format(count=count), meaning.format(count=count)) for count in AVERAGED]
    return FigureTable(translate("Statistics", "Averages of your wins"), _measure_headings(), columns)


def _best_table() -> FigureTable:
    columns = [
        Heading(translate("Statistics", "All wins")),
        Heading(
            translate("Measures", "No flags"), translate("Statistics", "Wins in which no flag was placed.")
        ),
    ]
    table = FigureTable(translate("Statistics", "Records"), _measure_headings(), columns)
    table.setAccessibleDescription(translate("Statistics", "Enter opens the replay."))
    return table


def _period_cells(period: PeriodSummary) -> list[TableCell]:
    won = translate("Statistics", "{won} of {played}").format(
        won=number(period.won), played=number(period.played)
    )
    time, rate, _ = _average_cells(period.average) if period.average else [TableCell()] * len(_COMPARED)
    return [TableCell(won), TableCell(value_text("time_ms", period.best_ms)), time, rate]


def _average_cells(average: Average) -> list[TableCell]:
    return [TableCell(value_text(key, getattr(average, key))) for key in _COMPARED]


def _record_cell(key: str, win: Win | None) -> TableCell:
    if win is None:
        return TableCell()
    note = translate("Statistics", "Set on {date}. Click to watch it.").format(date=day(win.started_at))
    return TableCell(value_text(key, getattr(win, key)), note, win.id)
