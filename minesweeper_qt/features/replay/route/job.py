"""Finding a replay's short route, and where the game took more clicks, in another process."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes.reviewing import review_clicks
from minesweeper_qt.records.routes.detours import RouteComparison
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.text import say, translate

from ..playback import Playback


class RouteJob(QObject):
    ended = Signal()  # with a comparison, or with a problem

    def __init__(self, playback: Playback, is_foreign: bool, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._playback, self._is_foreign, self._jobs = playback, is_foreign, jobs
        self._problem: ProblemError | None = None
        self.comparison: RouteComparison | None = None

    def start(self) -> None:
        """Begin, unless that has been done, or the route would give away a game that can still be played."""
        if self._playback.is_loaded and not (
            self._is_secret() or self._jobs.is_busy(self) or self.comparison
        ):
            self._problem = None
            work = partial(review_clicks, self._playback.replay.record)
            self._jobs.in_process(work, self, self._on_found, self._on_failed)

    def status(self) -> str:
        if self._problem is not None:
            return say(self._problem)
        if self._playback.is_loaded and self._is_secret():
            return translate("Route", "A route gives away the mines, so it is shown once the game has ended.")
        if self.comparison is None:
            return translate("Route", "Looking for a short route…")
        _, route, spent, detours = self.comparison
        return joined(
            translate(
                "Route", "Knowing the mines, this board can be cleared in %n click(s).", "", len(route)
            ),
            "" if spent is None else translate("Route", "This game took {count}.").format(count=spent),
            translate("Route", "Where the most went:")
            if detours
            else translate("Route", "No place was found where it could have saved a click."),
        )

    def _is_secret(self) -> bool:
        return not (self._is_foreign or self._playback.replay.frames[-1].state.phase.is_over)

    def _on_found(self, comparison: RouteComparison | None) -> None:
        self.comparison = comparison
        self.ended.emit()

    def _on_failed(self, problem: ProblemError) -> None:
        self._problem = problem
        self.ended.emit()
