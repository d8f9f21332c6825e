"""Opening and closing the counters, and keeping them up to date while they show."""

from PySide6.QtCore import QTimer

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.measures.game_measures import GameMeasures, measure_game
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.records.pointer.path import PointerPath
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.window.side_panel import Page

from .counters_page import ALL_RESULTS, MAIN_RESULTS, CountersPage, Counts
from .path_meter import PathMeter

_REFRESH_MS = 33  # no multiple of ten, so that the last digit of the time is seen to run


class LiveCounters(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.widget = CountersPage()
        self._page = Page(self.widget, "Counters", phrase("Counters", "Counters"))
        self._meter: PathMeter | None = None
        self._ending: Outcome | None = None  # the one that is measured, or being measured
        self._result: GameMeasures | None = None
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        context.side_panel.offer(self._page)
        context.side_panel.page_changed.connect(self._on_page_changed)
        for signal in context.session.logged, context.session.pointer.packed, context.preferences.changed:
            signal.connect(self._refresh)

    @property
    def _is_showing(self) -> bool:
        return self.context.side_panel.showing == self._page

    def on_counters(self) -> None:
        panel = self.context.side_panel
        if self._is_showing:
            panel.close_panel()
        else:
            panel.show_page(self._page)
            self.context.board.view.announce(self.widget.spoken())

    def _on_page_changed(self) -> None:
        """The counters come back at the next start, unless the player has closed the panel."""
        self.context.actions["counters"].setChecked(self._is_showing)
        if self._is_showing or self.context.side_panel.showing is None:
            self.context.preferences.change(live_counters=self._is_showing)
        self._refresh()

    def _refresh(self) -> None:
        if self._is_showing:
            self.widget.show_counts(self._counts())
            self._follow_ending()
        if not (self._is_showing and self.context.session.state.phase is Phase.PLAYING):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _follow_ending(self) -> None:
        session, game = self.context.session, self.context.session.game
        has_result = game.state.phase.is_over and Aid.REVIEW in session.mode.aids
        if (ending := game.ending if has_result else None) is not self._ending:
            self.context.jobs.cancel(self)
            self._ending, self._result = ending, None
            if ending:
                work = measure_game(game.record(), game.rules, latest=True)
                self.context.jobs.in_slices(work, self, self._on_measured)
        self._show_result()

    def _on_measured(self, result: GameMeasures) -> None:
        self._result = result
        self._show_result()

    def _show_result(self) -> None:
        keys = [*ALL_RESULTS] if self.context.preferences.settings.more_measures else [*MAIN_RESULTS]
        if self._ending and self._ending.won:
            keys = [key for key in keys if key != "estimated_ms"]
        self.widget.show_result(self._result, keys)

    def _counts(self) -> Counts:
        session, game = self.context.session, self.context.session.game
        if game.state.phase.is_over and game.ending:
            return self._final_counts(game.ending)
        if game.state.phase is Phase.IDLE:
            return Counts(0, game.counts.clicks, 0 if session.pointer.enabled else None)
        play_ms = session.play_ms()
        clock_ms = game.clock_ms(play_ms)
        if self._meter is None or (self._meter.game, self._meter.start_ms) != (game, play_ms - clock_ms):
            self._meter = PathMeter(game, play_ms - clock_ms)
        return Counts(clock_ms, game.counts.clicks, self._meter.length(session.pointer.waiting()))

    def _final_counts(self, ending: Outcome) -> Counts:
        game, end_ms = self.context.session.game, ending.move.time_ms
        path = PointerPath(game.path).length(game.setup.size, end_ms - ending.time_ms, end_ms)
        return Counts(ending.time_ms, ending.clicks, path)
