"""Two finished games on one pace graph, with their measures side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import rules_of
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.records.measures.pace import Pace, paces_of
from minesweeper_qt.storage.imports.imported import recording_of
from minesweeper_qt.storage.library.games import LibraryFault
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.measure_text import (
    FURTHER_MEASURES,
    USUAL_MEASURES,
    measure_meaning,
    measure_name,
    measure_text,
)
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Theme
from minesweeper_qt.ui.text import BETWEEN, seconds, translate
from minesweeper_qt.ui.widgets.basic import plain_label
from minesweeper_qt.ui.widgets.dialogs import present, reporting
from minesweeper_qt.ui.widgets.job_progress import work_on_file
from minesweeper_qt.ui.widgets.scrolling_page import largest_size

from ..cards import TitledPanel
from ..figure_table import FigureTable, Heading, TableCell
from ..plots import Plot, round_seconds, round_step
from ..text import board_text, date, result_text, time_text

_NAMES = "A", "B"
# A game within all of these is followed sooner than a process starts.
_QUICK_EVENTS, _QUICK_CELLS, _QUICK_PIECES = 2000, 2500, 40
_HIGHER_IS_BETTER = "rate", "ioe", "thrp", "corr", "stnb"
_LOWER_IS_BETTER = "time_ms", "rqp"  # of two wins on one size of board
_MOST_MOMENTS = 100  # that the arrow keys step through


def compare(
    context: Context, games: tuple[Entry, Entry], parent: QWidget, replay: Callable[[str], None]
) -> None:
    def show(paces: list[Pace]) -> None:
        players = context.database.read(lambda db: [recording_of(db, record).player for record in records])
        present(ComparisonDialog(games, players, paces, context.appearance, parent, replay))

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
        players: list[str],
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
        self.table = FigureTable(translate("Comparison", "Measures"), rows, [*map(Heading, _NAMES)])
        legend = QGridLayout()
        legend.setColumnStretch(1, 1)
        for place, (name, game, pace) in enumerate(zip(_NAMES, games, paces, strict=True)):
            rival = paces[1 - place].measures
            self.table.show_column(place, [_cell(key, pace.measures, rival) for key in keys])
            facts = [name, time_text(game), result_text(game), board_text(game), date(game.started_at)]
            facts += filter(None, [players[place]])
            button = QPushButton(
                translate("Comparison", "Replay &{name}").format(name=name), autoDefault=False
            )
            button.setAccessibleDescription(BETWEEN.join(facts))
            button.clicked.connect(partial(replay, game.id))
            legend.addWidget(_LineSample(place, appearance), place, 0)
            legend.addWidget(plain_label(BETWEEN.join(facts), wrap=True), place, 1)
            legend.addWidget(button, place, 2)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column, row = QVBoxLayout(self), QHBoxLayout()
        row.addWidget(self.plot, 3)
        row.addWidget(TitledPanel(self.table, appearance, self), 1)
        column.addLayout(legend)
        column.addLayout(row, 1)
        column.addWidget(buttons)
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


def _pen(place: int, theme: Theme) -> QPen:
    """The two lines differ in more than colour."""
    pen = QPen(QColor(theme.digits[2] if place else theme.accent), 2.2, j=Qt.PenJoinStyle.RoundJoin)
    if place:
        pen.setDashPattern([2.5, 1.5])
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


class _LineSample(QWidget):
    def __init__(self, place: int, appearance: Appearance) -> None:
        super().__init__()
        self._place, self._appearance = place, appearance
        self.setFixedSize(34, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(_pen(self._place, self._appearance.theme))
            painter.drawLine(QLineF(4, self.height() / 2, self.width() - 4, self.height() / 2))


class PacePlot(Plot):
    """The solved 3BV of each game over its clock. What is picked is a moment, at which both are told."""

    def __init__(self, paces: list[Pace], appearance: Appearance) -> None:
        super().__init__(translate("Replay", "Pace: 3BV solved over time"), appearance)
        self._paces = paces
        longest_ms = max(1, *(pace.measures.time_ms for pace in paces))
        self._step_ms = max(round(round_step(longest_ms, _MOST_MOMENTS)), 10)
        moments = range(0, longest_ms + self._step_ms, self._step_ms)
        values = [float(max(pace.solved_at(moment) for pace in paces)) for moment in moments]
        most = max(solved for pace in paces for _, solved in pace.steps)
        ending = translate("Comparison", "{name} solved {solved} of {total} in {time}.")
        summary = " ".join(
            ending.format(name=name, solved=game.solved, total=game.bbbv, time=seconds(game.time_ms))
            for name, (game, _) in zip(_NAMES, paces, strict=True)
        )
        self._show(
            values, 0, max(most, 1) * 1.04, summary, translate("Comparison", "The steeper, the faster")
        )

    def _time_x(self, time_ms: float) -> float:
        return self._x(time_ms / self._step_ms + 0.5)

    def _label(self, value: float) -> str:
        return str(round(value))

    def _tell(self, index: int) -> str:
        moment = index * self._step_ms
        first, second = (pace.solved_at(moment) for pace in self._paces)
        ended = [
            name for name, pace in zip(_NAMES, self._paces, strict=True) if pace.measures.time_ms <= moment
        ]
        if len(ended) == len(_NAMES):
            lead = translate("Comparison", "Both have ended")
        elif ended:
            lead = translate("Comparison", "{name} has ended").format(name=ended[0])
        elif first == second:
            lead = translate("Comparison", "Neither leads")
        else:
            lead = translate("Comparison", "{name} leads by {count}")
            lead = lead.format(name=_NAMES[second > first], count=abs(first - second))
        return BETWEEN.join([seconds(moment), f"{_NAMES[0]} {first}", f"{_NAMES[1]} {second}", lead])

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        length_ms = (len(self._values) - 1) * self._step_ms
        width = self.fontMetrics().horizontalAdvance(seconds(length_ms)) + 8
        step_ms = max(round(round_step(length_ms, max(int(below.width() / width), 1))), 10)
        for time_ms in range(0, length_ms + 1, step_ms):
            box = QRectF(self._time_x(time_ms) - width / 2, below.top(), width, below.height())
            if box.right() <= self.width() + 8:
                painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, round_seconds(time_ms / 1000))

    def _draw_values(self, painter: QPainter) -> None:
        moment = None if self._picked is None else self._picked * self._step_ms
        if moment is not None:
            painter.setPen(QColor(self.theme.muted))
            painter.drawLine(
                QLineF(self._time_x(moment), self._area.top(), self._time_x(moment), self._area.bottom())
            )
        for place, pace in enumerate(self._paces):
            line, pen = self._corners(pace), _pen(place, self.theme)
            painter.setPen(pen)
            painter.drawPolyline(line)
            painter.setPen(QPen(QColor(self.theme.panel), 1.5))
            painter.setBrush(pen.color())
            painter.drawEllipse(line[-1], 5, 5)
            if moment is not None and moment < pace.measures.time_ms:
                painter.drawEllipse(QPointF(self._time_x(moment), self._y(pace.solved_at(moment))), 4, 4)

    def _corners(self, pace: Pace) -> list[QPointF]:
        """Return a stair with at most one step for each column of pixels, however long the game."""
        steps = [*pace.steps, (pace.measures.time_ms, pace.measures.solved)]
        heights = {round(self._time_x(time_ms)): self._y(solved) for time_ms, solved in steps}
        corners = [QPointF(round(self._time_x(0)), self._y(0))]
        for x, y in heights.items():
            corners += QPointF(x, corners[-1].y()), QPointF(x, y)
        return corners
