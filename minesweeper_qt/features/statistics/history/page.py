"""The History page: every game, filtered and sorted, to open, replay, compare or delete."""

from collections.abc import Callable

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.imports.imported import player_names
from minesweeper_qt.storage.library.stored_measures import unmeasured
from minesweeper_qt.storage.queries.history import Entry, Filter, count_restarts
from minesweeper_qt.storage.queries.statistics import best_games
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.empty_notice import EmptyNotice
from minesweeper_qt.ui.text import BETWEEN, number, tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import row

from ..cards import page_column
from .comparison import compare
from .deletion import GameDeleter
from .filters import FilterBar
from .measures import measure_with_progress
from .model import HistoryModel
from .table import HistoryTable


class HistoryPage(QWidget):
    open_asked = Signal(str)  # a game's id
    replay_asked = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._is_all_measured = False
        self.model = HistoryModel(context.database, context.jobs, self)
        self.deleter = GameDeleter(context, self)
        self.filters = FilterBar(context.session.clock.wall_time)
        self.table = HistoryTable(self.model, context.appearance)
        self.notice = EmptyNotice(context.appearance)
        self.total = plain_label(role="muted")
        self.total.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._compare_button = _button(translate("History", "&Compare"), self._compare)
        about = translate("History", "Two finished games on one pace graph, or one beside your best time.")
        self._compare_button.setToolTip(tooltip(about))
        self._compare_button.setAccessibleDescription(about)
        self._reset_button = _button(translate("History", "Reset F&ilters"), self._reset_filters)
        self._open_button = _button(translate("History", "&Open Game"), self._open)
        self._replay_button = _button(translate("History", "&Review"), self._replay)
        self._delete_button = _button(translate("History", "&Delete…"), self._delete)
        foot = row((self.total, 1), *self._buttons())
        page_column(self.filters, (self.table, 1), (self.notice, 1), foot, on=self)
        self.filters.changed.connect(self._list_games)
        self.table.open_asked.connect(self._open)
        self.table.delete_asked.connect(self._delete)
        self.table.selectionModel().selectionChanged.connect(self._on_selection_changed)
        self.model.modelReset.connect(self._on_selection_changed)
        self.model.sorting_by_measure.connect(self._measure_the_rest)
        context.preferences.changed.connect(self._follow_measures)
        self._follow_measures()
        self.refresh()

    def tab_order(self) -> list[QWidget]:
        return [*self.filters.tab_order(), self.table, self.notice, *self._buttons()]

    def refresh(self) -> None:
        """The library may have other games now, which are yet to be measured."""
        self._is_all_measured = False
        if self.model.is_sorted_by_measure:
            self._measure_the_rest()
        self._list_games()

    def showEvent(self, event: QShowEvent) -> None:
        """A game may have been made assisted, for the replay that the player is coming back from."""
        self.model.forget_rows()

    def _list_games(self) -> None:
        self.filters.origin.offer(self._context.database.read(player_names))
        wanted = self.filters.wanted()
        self.model.load(wanted)
        is_empty = not self.model.rowCount()
        if is_empty:
            self.notice.explain(*self._why_empty(wanted))
        self.notice.setVisible(is_empty)
        self.table.setHidden(is_empty)
        self._reset_button.setVisible(wanted != Filter(restarts=wanted.restarts))

    def _buttons(self) -> list[QPushButton]:
        return [
            self._reset_button,
            self._compare_button,
            self._open_button,
            self._replay_button,
            self._delete_button,
        ]

    def _why_empty(self, wanted: Filter) -> tuple[str, str]:
        if restarts := self._context.database.read(lambda db: count_restarts(db, wanted)):
            return translate("History", "Only restarts here"), translate(
                "History", "Tick “Show restarts” to see %n game(s) that you left at once.", "", restarts
            )
        if games := self.model.count(Filter(restarts=True)):
            return translate("History", "No games match"), translate(
                "History", "The filters above hide your %Ln game(s).", "", games
            )
        return translate("History", "The history is empty"), translate(
            "History", "Every game that you play is listed here, to open again or to review."
        )

    def _on_selection_changed(self) -> None:
        chosen, games = len(self.table.chosen_rows()), self.model.rowCount()
        self._open_button.setEnabled(chosen == 1 and not self._is_imported_chosen())
        self._replay_button.setEnabled(chosen == 1)
        self._delete_button.setEnabled(chosen > 0)
        self._compare_button.setVisible(chosen == 2 or self.model.has_measures)
        self._compare_button.setEnabled(chosen <= 2 and self._pair() is not None)
        facts = [translate("History", "%Ln game(s)", "", games)] if games else []
        if chosen > 1:
            facts.append(translate("History", "{count} chosen").format(count=number(chosen)))
        self.total.setText(BETWEEN.join(facts))
        self.table.setAccessibleDescription(self.total.text())

    def _follow_measures(self) -> None:
        self.table.show_measures(self._context.preferences.settings.show_measures)
        self._on_selection_changed()

    def _measure_the_rest(self) -> None:
        def done(_: object) -> None:
            self._is_all_measured = True

        if not self._is_all_measured:
            job = measure_with_progress(self._context, self._context.database.read(unmeasured), self, done)
            if not job.is_over:
                job.ended.connect(self._list_games)

    def _pair(self) -> tuple[Entry, Entry] | None:
        """Return the two chosen games, or the one and the best other on its board, if both have a pace."""
        games = [entry for at in self.table.chosen_rows() if (entry := self.model.entry(at))]
        if len(games) == 1:
            board = games[0].category
            best = self._context.database.read(
                lambda db: best_games(db, board, 2) + best_games(db, board, 2, origin=True)
            )
            games += [other for other in best if other.id != games[0].id][:1]
        return (games[0], games[1]) if len(games) == 2 and all(map(_has_pace, games)) else None

    def _compare(self) -> None:
        if pair := self._pair():
            compare(self._context, pair, self, self.replay_asked.emit)

    def _reset_filters(self) -> None:
        self.filters.level.setFocus()  # the button is about to go
        self.filters.reset()

    def _open(self) -> None:
        """An imported game stays as it was recorded. Its replay offers to play on in a copy."""
        self._send_chosen(self.replay_asked if self._is_imported_chosen() else self.open_asked)

    def _is_imported_chosen(self) -> bool:
        rows = self.table.chosen_rows()
        return len(rows) == 1 and (entry := self.model.entry(rows[0])) is not None and entry.imported

    def _replay(self) -> None:
        self._send_chosen(self.replay_asked)

    def _send_chosen(self, signal: SignalInstance) -> None:
        rows = self.table.chosen_rows()
        if len(rows) == 1 and (entry := self.model.entry(rows[0])):
            signal.emit(entry.id)

    def _delete(self) -> None:
        if rows := self.table.chosen_rows():
            self.table.setFocus()  # the button is disabled once the games are gone
            self.deleter.ask(self.model, rows)


def _has_pace(entry: Entry) -> bool:
    """The 3BV of an unfinished game would tell the player something hidden."""
    return (
        entry.summary.result is not Result.UNFINISHED and Aid.REVIEW in mode_named(entry.category.mode).aids
    )


def _button(text: str, handler: Callable[[], None]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(handler)
    return button
