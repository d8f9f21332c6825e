"""The figures, best times and plots of one kind of board."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from minesweeper_qt.core.limits import LEVELS, level_of
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.record import CLASSIC
from minesweeper_qt.storage.queries import statistics
from minesweeper_qt.storage.queries.history import Category, Origin
from minesweeper_qt.storage.queries.statistics import Progress, Statistics
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.empty_notice import EmptyNotice
from minesweeper_qt.ui.measure_text import UNDEFINED
from minesweeper_qt.ui.standing_text import open_share
from minesweeper_qt.ui.text import board_name, number, share_text, tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.widgets.scrolling_page import largest_size

from ..cards import GAP, Figure, TitledPanel, page_column
from ..origin_box import OriginBox
from ..text import day, restart_meaning, time_text
from .best_times import BestTimes
from .plots import DistributionPlot, ProgressPlot, TimesPlot

if TYPE_CHECKING:
    from .records import Records

_FIGURES = {
    "played": (
        phrase("Statistics", "Played"),
        phrase("Statistics", "Games won, lost or left unfinished."),
    ),
    "won": (
        phrase("Statistics", "Won"),
        phrase("Statistics", "Games won without help, such as a hint or an undo."),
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
    "best": (phrase("Statistics", "Best time"), phrase("Statistics", "The quickest win without help.")),
    "furthest": (
        phrase("Statistics", "Furthest cleared"),
        phrase("Statistics", "The most of the board that you have opened without a hint or an undo."),
    ),
    "mistakes": (
        phrase("Statistics", "Mistakes a game"),
        phrase("Statistics", "The average number of mistakes that the reviews of your games found."),
    ),
}
_LEAST_DIGITS_ACROSS = 105  # on a narrower screen the measures stand one under another
_OF_A_WINNER = "played", "won", "win_rate", "streak", "longest_streak", "best"
_BEFORE_A_WIN = "played", "won", "furthest", "mistakes"
_OF_IMPORTS = "played", "won", "best"  # people keep only some of their replays, so rates would mislead


class OverviewPage(QWidget):
    replay_asked = Signal(str)  # a game's id

    def __init__(self, context: Context) -> None:
        super().__init__()
        appearance, game = context.appearance, context.session.game
        self._context, self._database, self._playing = context, context.database, game.id
        self._boards = [Category(game.setup.mode, game.setup.size)]
        self._has_measures = context.preferences.settings.show_measures
        self._is_origin_chosen = False
        self.chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.chooser.activated.connect(self._show)
        self.origin = OriginBox(offers_all=False)
        self.origin.activated.connect(self._on_origin_chosen)
        self.uncounted = plain_label(role="muted")
        self.uncounted.setObjectName("uncounted")
        self.uncounted.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.uncounted.setToolTip(tooltip(restart_meaning()))
        self.figures = {
            name: Figure(translate("Statistics", caption), translate("Statistics", meaning), appearance)
            for name, (caption, meaning) in _FIGURES.items()
        }
        self.best = BestTimes(appearance)
        self.best.replay_asked.connect(self.replay_asked)
        self.times = TimesPlot(translate("Statistics", "Recent wins"), appearance)
        self.distribution = DistributionPlot(translate("Statistics", "Wins by time taken"), appearance)
        self.progress = ProgressPlot(translate("Statistics", "How much of the board you cleared"), appearance)
        self.records: Records | None = None  # until measures are first shown
        self.notice = EmptyNotice(appearance)
        self._figure_row, self._wins = QWidget(self), QWidget(self)
        self._lay_out()
        context.preferences.changed.connect(self._follow_measures)
        self.refresh()

    @property
    def board(self) -> Category:
        return self._boards[max(self.chooser.currentIndex(), 0)]

    def tab_order(self) -> list[QWidget]:
        top: list[QWidget] = [self.chooser, self.origin, self.uncounted]
        body = [*self.figures.values(), self.best, self.times, self.distribution, self.progress, self.notice]
        if more := self.records:
            return [*top, more.no_flag, *body, more.plot, more.periods, more.averages, more.bests]
        return [*top, *body]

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
        self._top = row(label, self.chooser, self.origin, STRETCH, self.uncounted)
        row(*((each, 1) for each in self.figures.values()), on=self._figure_row, margins=0, spacing=GAP)
        self._lower_plots = row((self.distribution, 2), spacing=GAP)
        plots = column((self.times, 1), (self._lower_plots, 1), spacing=GAP)
        best = TitledPanel(self.best, self._context.appearance, self._wins)
        records = row((best, 1), (plots, 2), on=self._wins, margins=0, spacing=GAP)
        self.notice.setMinimumSize(records.minimumSize())
        self._body = column((self._wins, 1), (self.progress, 1), (self.notice, 1), spacing=GAP)
        page_column(self._top, self._figure_row, (self._body, 1), on=self)

    def _follow_measures(self) -> None:
        if (shown := self._context.preferences.settings.show_measures) != self._has_measures:
            self._has_measures = shown
            self._show()

    def _on_origin_chosen(self) -> None:
        self._is_origin_chosen = True
        self._show()

    def _read(self) -> tuple[Origin, Statistics]:
        """Until the player says whose games to show, a board that has only imported ones shows those."""
        board = self.board
        self.origin.offer(self._database.read(lambda db: statistics.players(db, board)))
        chosen = self.origin.currentData()

        def read(origin: Origin) -> Statistics:
            return self._database.read(lambda db: statistics.statistics_of(db, board, self._playing, origin))

        if self._is_origin_chosen or self.origin.count() == 1:
            return chosen, read(chosen)
        own = read(False)
        imported = None if own.played else read(True)
        self.origin.setCurrentIndex(1 if imported and imported.played else 0)
        return (True, imported) if imported and imported.played else (False, own)

    def _show(self) -> None:
        board, (origin, found), progress = self.board, self._read(), Progress([], [])
        shown: tuple[str, ...] = _OF_A_WINNER if origin is False else _OF_IMPORTS
        if origin is False and not found.won:
            shown = _BEFORE_A_WIN
            progress = self._database.read(lambda db: statistics.progress_of(db, board, self._playing))
        for name, figure in self.figures.items():
            figure.setVisible(name in shown)
        self._show_figures(found, origin)
        self._show_progress(progress)
        self._show_uncounted(found)
        self.best.show_entries(found.best, self._has_measures)
        has_times = bool(found.recent_times and found.distribution)
        if has_times:
            self.times.show_times(found.recent_times)
            self.distribution.show_bins(found.bin_ms, found.distribution)
        else:
            self.notice.explain(*self._why_no_times(board, origin, found))
        self._figure_row.setVisible(found.played > 0)
        self._wins.setHidden(not has_times)
        self.notice.setHidden(has_times or bool(progress.cleared))
        if self._has_measures and found.played:
            self._records().show_board(board, origin)
        if more := self.records:
            more.setVisible(self._has_measures and found.played > 0)
            for part in more.plot, more.no_flag:
                part.setVisible(self._has_measures and has_times)

    def _records(self) -> "Records":
        if self.records is None:
            from .records import Records  # late, so that the window opens sooner

            self.records = more = Records(self._context, self)
            more.replay_asked.connect(self.replay_asked)
            self._top.addWidget(more.no_flag)
            self._lower_plots.addWidget(more.plot, 3)
            self._body.addWidget(more)
            if largest_size(self).width() < _LEAST_DIGITS_ACROSS * self.fontMetrics().horizontalAdvance("0"):
                for layout in self._lower_plots, more.panel_row:
                    layout.setDirection(QBoxLayout.Direction.TopToBottom)
            for one, following in pairwise(self.tab_order()):
                self.setTabOrder(one, following)
        return self.records

    def _show_progress(self, progress: Progress) -> None:
        cleared, mistakes = progress
        self.progress.setVisible(bool(cleared))
        if cleared:
            date, share = max(cleared, key=lambda game: game[1])
            self.figures["furthest"].show_value(open_share(share), day(date))
            self.progress.show_shares(cleared)
        else:
            self.figures["furthest"].show_value(UNDEFINED)
        if mistakes:
            note = translate("Statistics", "in %n reviewed game(s)", "", len(mistakes))
            self.figures["mistakes"].show_value(f"{sum(mistakes) / len(mistakes):.1f}", note)
        else:
            self.figures["mistakes"].show_value(UNDEFINED, translate("Statistics", "not reviewed yet"))

    def _show_figures(self, found: Statistics, origin: Origin) -> None:
        figures = self.figures
        unfinished = translate("Statistics", "{count} unfinished").format(count=number(found.unfinished))
        assisted = translate("Statistics", "and {count} assisted")
        if origin is not False:  # a file that disagrees with its own moves is among these
            assisted = translate("Statistics", "and {count} not ranked")
        assisted = assisted.format(count=number(found.assisted_wins))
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
        text = translate("Statistics", "Not counted: {games}").format(games=games)
        self.uncounted.setText(text)
        self.uncounted.setAccessibleName(text)
        self.uncounted.setVisible(bool(found.restarts or found.practice))

    def _why_no_times(self, board: Category, origin: Origin, found: Statistics) -> tuple[str, str]:
        no_time = translate("Statistics", "No best time yet")
        if origin is not False:
            return no_time, translate(
                "Statistics", "No imported win sets a time here. Choose another board or player above."
            )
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
