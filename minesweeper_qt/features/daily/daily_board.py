"""Opening the calendar, and bringing a day's board on screen: new, resumed, or again as practice."""

from datetime import date
from functools import partial

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.modes.challenge import time_to_beat
from minesweeper_qt.modes.daily import WEEK, DailyBoard, DailyFault, daily_setup, deal_daily
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.records.record import Setup
from minesweeper_qt.session.jobs import Done
from minesweeper_qt.storage.queries.daily import Day, played_days
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.text import seconds, translate
from minesweeper_qt.ui.widgets.dialogs import present, report
from minesweeper_qt.ui.widgets.job_progress import load, show_progress

from .dialog import CalendarDialog
from .skin import DailySkin


class DailyFeature(Feature):
    def new_skin(self) -> DailySkin:
        return DailySkin(self.context)

    def on_daily(self) -> None:
        dialog = CalendarDialog(self.context, self._today, self._days)
        dialog.chosen.connect(self.on_play_daily)
        present(dialog)

    def on_play_daily(self, when: date | None) -> None:
        """Play a day's board, or today's."""
        when = when or self._today()
        if when > self._today():
            self._fail(ProblemError(DailyFault.FUTURE, day=when.isoformat()))
        elif not self._is_on_screen(when):
            game_id = self._days().get(when, Day()).unfinished_id
            self._resume(game_id) if game_id else self._deal(when, self._start)

    def on_play_challenge(self, challenge: Setup) -> None:
        """Play a friend's board. Until today is cleared, today's board is an attempt at the day."""

        def start(board: DailyBoard) -> None:
            day, game = self._days().get(board.day, Day()), self.context.session.game
            if tuple(board.layout) != challenge.layout or day.is_cleared:
                self.context.games.start(challenge)
            elif game.steps and self._is_on_screen(board.day):
                self._resume(game.id, time_to_beat(challenge))
            elif day.unfinished_id:
                self._resume(day.unfinished_id, time_to_beat(challenge))
            else:
                self._start(board, time_to_beat(challenge))

        if challenge.size == WEEK[self._today().weekday()].size:
            self._deal(self._today(), start)
        else:
            self.context.games.start(challenge)

    def _is_on_screen(self, when: date) -> bool:
        """Say whether an attempt at a day is on screen and not over. The library may not have it yet."""
        game = self.context.session.game
        return self.context.session.mode.day(game.setup) == when and not game.state.phase.is_over

    def _deal(self, when: date, then: Done) -> None:
        context = self.context
        # So that a launch can wait for the job.
        context.jobs.warm_up("minesweeper_qt.solver.dealing.no_guess")
        job = context.jobs.in_process(partial(deal_daily, when), context.window, then, self._fail)
        show_progress(job, translate("Daily", "Dealing the daily board…"), context.window)

    def _start(self, board: DailyBoard, to_beat_ms: int | None = None) -> None:
        self.context.games.start(daily_setup(board, board.day not in self._days(), to_beat_ms))

    def _resume(self, game_id: str, to_beat_ms: int | None = None) -> None:
        def resume() -> Slices[None]:
            yield from context.games.resume(game_id)
            if to_beat_ms is not None:
                text = translate("Daily", "That is today’s board, which you have begun. Time to beat: {time}")
                context.banner.show_note_briefly(text.format(time=seconds(to_beat_ms)))

        context = self.context
        load(context.jobs, resume(), context.window, _cannot_open())

    def _fail(self, problem: ProblemError) -> None:
        report(self.context.window, _cannot_open(), problem)

    def _today(self) -> date:
        return local_day(self.context.session.clock.wall_time())

    def _days(self) -> dict[date, Day]:
        return self.context.database.read(played_days)


def _cannot_open() -> str:
    return translate("Daily", "The daily board cannot be opened.")
