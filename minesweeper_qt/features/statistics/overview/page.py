"""The figures, best times and plots of one kind of board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from minesweeper_qt.core.limits import LEVELS, level_of
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.storage.queries import statistics
from minesweeper_qt.storage.queries.history import Category
from minesweeper_qt.storage.queries.statistics import Statistics
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.empty_notice import EmptyNotice
from minesweeper_qt.ui.measure_text import UNDEFINED
from minesweeper_qt.ui.text import BETWEEN, board_name, number, share_text, tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from ..cards import GAP, Figure, TitledPanel, page_column
from ..text import day, restart_meaning, time_text
from .best_times import BestTimes
from .plots import DistributionPlot, TimesPlot

_FIGURES = {
    "played": (
        phrase("Statistics", "Played"),
        phrase("Statistics", "Games that you won, lost or left unfinished."),
    ),
    "won": (
        phrase("Statistics", "Won"),
        phrase("Statistics", "Games that you won without help, such as a hint or an undo."),
    ),
    "win_rate": (
        phrase("Statistics", "Win rate"),
        phrase("Statistics", "The share of the games played that you won without help."),
    ),
    "streak": (
        phrase("Statistics", "Current streak"),
        phrase("Statistics", "Your wins in a row, up to now."),
    ),
    "longest_streak": (
        phrase("Statistics", "Longest streak"),
        phrase("Statistics", "The most wins that you have had in a row."),
    ),
    "best": (phrase("Statistics", "Best time"), phrase("Statistics", "Your quickest win without help.")),
}


class OverviewPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        appearance, game = context.appearance, context.session.game
        self._database, self._playing = context.database, game.id
        self._boards = [Category(game.setup.mode, game.setup.size)]
        self._shown = self._boards[0]
        self.chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.chooser.activated.connect(self._show)
        self.uncounted = plain_label(role="muted")
        self.uncounted.setObjectName("uncounted")
        self.uncounted.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.uncounted.setToolTip(tooltip(restart_meaning()))
        self.figures = {
            name: Figure(translate("Statistics", caption), translate("Statistics", meaning), appearance)
            for name, (caption, meaning) in _FIGURES.items()
        }
        self.best = BestTimes(appearance, context.preferences.settings.show_measures)
        self.times = TimesPlot(translate("Statistics", "Recent wins"), appearance)
        self.distribution = DistributionPlot(translate("Statistics", "Wins by time taken"), appearance)
        self.notice = EmptyNotice(appearance)
        self._figure_row, self._records = QWidget(self), QWidget(self)
        self._best_panel = TitledPanel(self.best, appearance, self._records)
        self._lay_out()
        self.refresh()

    @property
    def board(self) -> Category:
        return self._boards[max(self.chooser.currentIndex(), 0)]

    def showEvent(self, event: QShowEvent) -> None:
        if self.board != self._shown:  # it was chosen on another page
            self._show()

    def tab_order(self) -> list[QWidget]:
        rest = self.best, self.times, self.distribution, self.notice
        return [self.chooser, self.uncounted, *self.figures.values(), *rest]

    def refresh(self) -> None:
        chosen = self.board
        levels = [Category(CLASSIC, size) for size in LEVELS.values()]
        self._played = set(self._database.read(statistics.boards))
        offered = self._played | ({chosen} if mode_named(chosen.mode).in_statistics else set())
        self._boards = levels + sorted(offered.difference(levels), key=_place)
        self.chooser.clear()
        self.chooser.addItems([board_name(*board) for board in self._boards])
        self.chooser.setCurrentIndex(self._boards.index(chosen) if chosen in self._boards else 0)
        self._show()

    def _lay_out(self) -> None:
        label = plain_label(translate("Statistics", "&Board"))
        label.setBuddy(self.chooser)
        top = row(label, self.chooser, STRETCH, self.uncounted)
        row(*((each, 1) for each in self.figures.values()), on=self._figure_row, margins=0, spacing=GAP)
        plots = column(self.times, self.distribution, spacing=GAP)
        records = row((self._best_panel, 1), (plots, 2), on=self._records, margins=0, spacing=GAP)
        self.notice.setMinimumSize(records.minimumSize())
        page_column(top, self._figure_row, (self._records, 1), (self.notice, 1), on=self)

    def _show(self) -> None:
        board = self._shown = self.board
        found = self._database.read(lambda db: statistics.statistics_of(db, board, self._playing))
        self._show_figures(found)
        self._show_uncounted(found)
        self.best.show_entries(found.best)
        self._best_panel.setVisible(bool(found.best))  # imported wins alone fill only the plots
        has_times = bool(found.recent_times and found.distribution)
        if has_times:
            self.times.show_times(found.recent_times)
            self.distribution.show_bins(found.bin_ms, found.distribution)
        else:
            self.notice.explain(*self._why_no_times(board, found))
        self._figure_row.setVisible(found.played > 0)
        self._records.setHidden(not has_times)
        self.notice.setHidden(has_times)

    def _show_figures(self, found: Statistics) -> None:
        figures = self.figures
        unfinished = translate("Statistics", "{count} unfinished").format(count=number(found.unfinished))
        assisted = translate("Statistics", "and {count} assisted").format(count=number(found.assisted_wins))
        figures["played"].show_value(number(found.played), unfinished if found.unfinished else "")
        figures["won"].show_value(number(found.won), assisted if found.assisted_wins else "")
        if found.played:
            note = translate("Statistics", "{won} of {played}")
            note = note.format(won=number(found.won), played=number(found.played))
            figures["win_rate"].show_value(share_text(found.won / found.played), note)
        else:
            figures["win_rate"].show_value(UNDEFINED)
        for name, wins in ("streak", found.streak), ("longest_streak", found.longest_streak):
            figures[name].show_value(number(wins), translate("Statistics", "win(s) in a row", "", wins))
        if found.best:
            figures["best"].show_value(time_text(found.best[0]), day(found.best[0].started_at))
        else:
            figures["best"].show_value(UNDEFINED)

    def _show_uncounted(self, found: Statistics) -> None:
        restarts = translate("Statistics", "%n restart(s)", "", found.restarts)
        practice = translate("Statistics", "%n practice game(s)", "", found.practice)
        games = restarts if found.restarts else practice
        if found.restarts and found.practice:
            games = translate("Statistics", "{restarts}, {practice}").format(
                restarts=restarts, practice=practice
            )
        facts = [translate("Statistics", "Not counted: {games}").format(games=games)]
        facts = facts if found.restarts or found.practice else []
        if found.imported_wins:
            facts.append(
                translate("Statistics", "The plots include %Ln imported win(s)", "", found.imported_wins)
            )
        text = BETWEEN.join(facts)
        self.uncounted.setText(text)
        self.uncounted.setAccessibleName(text)
        self.uncounted.setVisible(bool(text))

    def _why_no_times(self, board: Category, found: Statistics) -> tuple[str, str]:
        no_time = translate("Statistics", "No best time yet")
        if found.won:
            return no_time, translate(
                "Statistics", "Your wins here were deleted, or were on boards too easy to set a time."
            )
        if found.played:
            return no_time, translate(
                "Statistics", "Win a game without a hint or an undo, and your times will be shown here."
            )
        if self._played - {board}:
            return translate("Statistics", "No results on this board yet"), translate(
                "Statistics", "Finish a game on it, or choose another board above."
            )
        return translate("Statistics", "No results yet"), translate(
            "Statistics", "Finish a game, and your wins, streaks and best times will be shown here."
        )


def _place(board: Category) -> tuple[bool, int, int, int]:
    size = board.size
    return level_of(size) is None, list(MODES).index(board.mode), size.width * size.height, size.mines
