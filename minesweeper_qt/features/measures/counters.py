"""Keeping the counters under the list of moves up to date while they show."""

from PySide6.QtCore import QTimer

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.measures.game_measures import GameMeasures, measure_game
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.records.pointer.path import PointerPath
from minesweeper_qt.ui.context import Context, Feature

from .counters_page import CountersPage, Counts
from .path_meter import PathMeter

_REFRESH_MS = 33  # no multiple of ten, so that the last digit of the time is seen to run


class LiveCounters(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.widget = CountersPage(context.preferences)
        self._meter: PathMeter | None = None
        self._ending: Outcome | None = None  # the one that is measured, or being measured
        self._result: GameMeasures | None = None
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self.refresh)
        # Below, so that no row shifts as it grows.
        context.side_panel.dock.moves_column.addWidget(self.widget)
        for signal in context.session.logged, context.session.pointer.packed, context.preferences.changed:
            signal.connect(self.refresh)

    def on_counters(self) -> None:
        self.context.side_panel.toggle_moves()
        if self.context.side_panel.shows_moves:
            self.context.board.view.announce(self.widget.spoken())

    def refresh(self) -> None:
        is_showing = self.context.side_panel.shows_moves
        if is_showing:
            self.widget.show_counts(self._counts())
            self._follow_ending()
        if not (is_showing and self.context.session.state.phase is Phase.PLAYING):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _follow_ending(self) -> None:
        session, game = self.context.session, self.context.session.game
        is_wanted = self.context.preferences.settings.show_measures and Aid.REVIEW in session.mode.aids
        has_result = is_wanted and game.state.phase.is_over
        if (ending := game.ending if has_result else None) is not self._ending:
            self.context.jobs.cancel(self)
            self._ending, self._result = ending, None
            if ending:
                work = measure_game(game.record(), game.rules, latest=True)
                self.context.jobs.in_slices(work, self, self._on_measured)
        self.widget.show_result(self._result, bool(ending and ending.won), is_wanted)

    def _on_measured(self, result: GameMeasures) -> None:
        self._result = result
        self._follow_ending()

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
