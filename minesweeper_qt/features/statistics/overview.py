"""The figures, best times and plots of one kind of board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...core.limits import LEVELS, level_of
from ...modes import MODES, mode_named
from ...records.record import CLASSIC
from ...storage import statistics
from ...storage.database import Database
from ...storage.history import Category, Entry
from ...ui.style.appearance import Appearance
from ...ui.style.widgets import plain_label
from ...ui.text import board_name, moment, percent, seconds, translate
from .history import rate_text
from .plots import DistributionPlot, TimesPlot

_NONE = "–"


class OverviewPage(QWidget):
    def __init__(self, database: Database, appearance: Appearance, board: Category, playing: str) -> None:
        super().__init__()
        self._database = database
        self._playing = playing
        self._boards = [board]
        self._chooser = QComboBox()
        self._chooser.setAccessibleName(translate("Statistics", "Board"))
        self._chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._chooser.activated.connect(self._show)
        self._aside = plain_label(role="muted")
        self.figures: dict[str, QLabel] = {}
        self.best = QTreeWidget()
        self.best.setRootIsDecorated(False)
        self.best.setAlternatingRowColors(True)
        self.best.setHeaderLabels(
            ["", translate("Statistics", "Best times"), "3BV/s", translate("Statistics", "Date")]
        )
        self.best.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._times = TimesPlot(translate("Statistics", "Latest winning times"), appearance)
        self._distribution = DistributionPlot(translate("Statistics", "How the times are spread"), appearance)
        top = QHBoxLayout()
        top.addWidget(self._chooser)
        top.addWidget(self._aside, 1, Qt.AlignmentFlag.AlignRight)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 8, 0, 4)
        grid.setSpacing(10)
        grid.addLayout(top, 0, 0, 1, 2)
        grid.addLayout(self._cards(), 1, 0, 1, 2)
        grid.addWidget(self.best, 2, 0, 2, 1)
        grid.addWidget(self._times, 2, 1)
        grid.addWidget(self._distribution, 3, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        self.refresh()

    def refresh(self) -> None:
        chosen = self._boards[max(self._chooser.currentIndex(), 0)]
        levels = [Category(CLASSIC, size) for size in LEVELS.values()]
        played = {
            *self._database.read(statistics.boards),
            *([chosen] if mode_named(chosen.mode).has_levels else []),
        }
        self._boards = levels + sorted(played.difference(levels), key=_place)
        self._chooser.clear()
        self._chooser.addItems([board_name(*board) for board in self._boards])
        self._chooser.setCurrentIndex(self._boards.index(chosen) if chosen in self._boards else 0)
        self._show()

    def _cards(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for name, caption in [
            ("played", translate("Statistics", "Played")),
            ("won", translate("Statistics", "Won")),
            ("win_rate", translate("Statistics", "Win rate")),
            ("streak", translate("Statistics", "Current streak")),
            ("longest_streak", translate("Statistics", "Longest streak")),
            ("best", translate("Statistics", "Best time")),
        ]:
            card = QFrame()
            card.setObjectName("card")
            card.setProperty("raised", True)
            self.figures[name] = plain_label(scale=1.6, bold=True)
            self.figures[name].setAccessibleDescription(caption)
            lines = QVBoxLayout(card)
            lines.setSpacing(0)
            lines.addWidget(plain_label(caption, role="muted"))
            lines.addWidget(self.figures[name])
            row.addWidget(card, 1)
        return row

    def _show(self) -> None:
        board = self._boards[self._chooser.currentIndex()]
        found = self._database.read(lambda db: statistics.statistics_of(db, board, self._playing))
        for name in "played", "won", "streak", "longest_streak":
            self.figures[name].setText(str(getattr(found, name)))
        self.figures["win_rate"].setText(percent(found.won / found.played) if found.played else _NONE)
        self.figures["best"].setText(_time(found.best[0]) if found.best else _NONE)
        aside = translate(
            "Statistics", "Assisted wins: {assisted}  ·  Abandoned: {abandoned}  ·  Practice: {practice}"
        )
        self._aside.setText(
            aside.format(assisted=found.assisted_wins, abandoned=found.abandoned, practice=found.practice)
        )
        self.best.clear()
        for place, entry in enumerate(found.best, 1):
            row = [str(place), _time(entry), rate_text(entry), moment(entry.started_at)]
            self.best.addTopLevelItem(QTreeWidgetItem(row))
        self._times.show_times(found.recent_times)
        self._distribution.show_bins(found.bin_ms, found.distribution)


def _place(board: Category) -> tuple[bool, int, int, int]:
    size = board.size
    return level_of(size) is None, list(MODES).index(board.mode), size.width * size.height, size.mines


def _time(entry: Entry) -> str:
    return seconds(entry.summary.time_ms or 0)
