"""Opening the calendar, and bringing a day's board on screen: new, resumed, or again as practice."""

from datetime import date, datetime, time
from functools import partial

from ...core.problem import ProblemError
from ...modes.daily import MODE, DailyBoard, DailyFault, daily_setup, deal_daily, local_day, occasion_of
from ...storage.daily import Attempt, first_attempts, is_clock_set_back, streak_of
from ...ui.context import Feature
from ...ui.shell.dialogs import present, report
from ...ui.shell.game_menu import resume_game
from ...ui.shell.job_progress import show_progress
from ...ui.text import translate
from .skin import DailySkin


class DailyFeature(Feature):
    def new_skin(self) -> DailySkin:
        return DailySkin(self.context, lambda: streak_of(self._attempts(), self._today()).current)

    def on_daily(self) -> None:
        from .dialog import CalendarDialog  # late, since a launch may need only the skin

        dialog = CalendarDialog(self.context, self._today(), self._attempts())
        dialog.chosen.connect(self.on_play_daily)
        present(dialog)

    def on_play_daily(self, day: date | None) -> None:
        """Play a day's board, or today's."""
        context, day = self.context, day or self._today()
        game, attempt = context.session.game, self._attempts().get(day)
        if day > self._today():
            self._fail(ProblemError(DailyFault.FUTURE, day=day.isoformat()))
        elif attempt is not None and attempt.can_resume:
            resume_game(context, attempt.game_id)
        elif (
            game.setup.mode == MODE.key
            and occasion_of(game.setup).day == day
            and attempt is None
            and game.events
        ):
            return  # the library lacks this attempt, which may have had help before its first move
        else:
            context.jobs.warm_up("minesweeper_qt.solver.no_guess")  # so that a launch can wait for the job
            job = context.jobs.in_process(partial(deal_daily, day), context.window, self._start, self._fail)
            show_progress(job, translate("Daily", "Dealing the daily board…"), context.window)

    def _start(self, board: DailyBoard) -> None:
        today = self._today()
        ends_at = datetime.combine(today, time.max).timestamp()
        on_time = board.day == today and not self.context.database.read(
            partial(is_clock_set_back, day_ends_at=ends_at)
        )
        self.context.games.start(daily_setup(board, on_time, is_first=board.day not in self._attempts()))

    def _fail(self, problem: ProblemError) -> None:
        report(self.context.window, translate("Daily", "The daily board cannot be opened."), problem)

    def _today(self) -> date:
        return local_day(self.context.session.clock.wall_time())

    def _attempts(self) -> dict[date, Attempt]:
        return self.context.database.read(partial(first_attempts, today=self._today()))
