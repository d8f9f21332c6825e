"""The overview's measures: the day's play, recent averages, records, and the best time for each 3BV."""

from PySide6.QtCore import QDateTime, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from minesweeper_qt.storage.queries import speed_records
from minesweeper_qt.storage.queries.history import Category, Origin
from minesweeper_qt.storage.queries.speed_records import AVERAGED, Average, PeriodSummary, Win, WinsByBbbv
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import measure_meaning, measure_name, value_text
from minesweeper_qt.ui.text import number, translate
from minesweeper_qt.ui.widgets.layouts import row

from ..cards import GAP, TitledPanel
from ..figure_table import FigureTable, Heading, TableCell
from ..text import day
from .bbbv_plot import BbbvPlot

_COMPARED = "time_ms", "rate", "ioe"


class Records(QWidget):
    """It holds the tables. The overview places the plot and its check box among its own."""

    replay_asked = Signal(str)  # a game's id

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._wins: dict[bool, WinsByBbbv] = {}  # all of them, and those without flags
        self.no_flag = QCheckBox(translate("Statistics", "Plot only &no-flag wins"))
        self.no_flag.toggled.connect(self._show_plot)
        self.periods, self.averages, self.bests = _period_table(), _average_table(), _best_table()
        self.plot = BbbvPlot(context.appearance)
        for part in self.bests, self.plot:
            part.replay_asked.connect(self.replay_asked)
        tables = self.periods, self.averages, self.bests
        self._panels = [TitledPanel(table, context.appearance, self) for table in tables]
        self.panel_row = row(*((panel, 1) for panel in self._panels), on=self, margins=0, spacing=GAP)

    def show_board(self, board: Category, origin: Origin) -> None:
        self._panels[0].setVisible(origin is False)
        if origin is False:
            self._show_periods(board)
        self._show_averages(board, origin)
        self._show_bests(board, origin)
        self._show_plot()

    def _show_periods(self, board: Category) -> None:
        session = self._context.session
        today = QDateTime.fromSecsSinceEpoch(int(session.clock.wall_time())).date()
        midnight, end = (date.startOfDay().toSecsSinceEpoch() for date in (today, today.addDays(1)))
        starts = midnight, session.clock.made_at
        found = self._context.database.read(
            lambda db: speed_records.periods(db, board, session.game.id, starts, end)
        )
        for place, period in enumerate(found):
            self.periods.show_column(place, _period_cells(period))

    def _show_averages(self, board: Category, origin: Origin) -> None:
        found, wins = self._context.database.read(lambda db: speed_records.averages(db, board, origin))
        for place, count in enumerate(AVERAGED):
            lacking = TableCell(note=translate("Statistics", "It needs %n more win(s).", "", count - wins))
            cells = _average_cells(found[count]) if count in found else [lacking] * len(_COMPARED)
            self.averages.show_column(place, cells)

    def _show_bests(self, board: Category, origin: Origin) -> None:
        self._wins = self._context.database.read(
            lambda db: {no_flag: WinsByBbbv(db, board, no_flag, origin) for no_flag in (False, True)}
        )
        for place, wins in enumerate(self._wins.values()):
            self.bests.show_column(place, [*map(_record_cell, _COMPARED, wins.bests())])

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
            translate("Statistics", "Best time"), translate("Statistics", "The quickest win without help.")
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
    meaning = translate("Statistics", "The mean of the last {count} wins without help.")
    name = translate("Statistics", "Last {count}")
    columns = [Heading(name.format(count=count), meaning.format(count=count)) for count in AVERAGED]
    return FigureTable(translate("Statistics", "Averages of wins"), _measure_headings(), columns)


def _best_table() -> FigureTable:
    columns = [
        Heading(translate("Statistics", "All wins")),
        Heading(
            translate("Measures", "No flags"), translate("Statistics", "Wins in which no flag was placed.")
        ),
    ]
    table = FigureTable(translate("Statistics", "Records"), _measure_headings(), columns)
    table.setAccessibleDescription(translate("Statistics", "Enter opens the review."))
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
