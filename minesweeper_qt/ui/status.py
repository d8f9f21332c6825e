"""What the banner says: the board being played, or how the game ended."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from ..core import Phase
from ..records.metrics import bbbv_rate, efficiency
from ..records.playthrough import Outcome
from ..records.record import Kind
from ..session.games import Games
from ..session.scorer import Scorer
from ..session.session import Session
from .actions import Actions
from .banner import Banner, Message
from .words import BETWEEN, board_name, percent, seconds, translate


class Status(QObject):
    def __init__(
        self,
        banner: Banner,
        session: Session,
        games: Games,
        scorer: Scorer,
        actions: Actions,
        is_best: Callable[[], bool],
    ) -> None:
        super().__init__(banner)
        self._banner = banner
        self._session = session
        self._games = games
        self._scorer = scorer
        self._actions = actions
        self._is_best = is_best
        self.amendments: list[Callable[[Message], Message]] = []  # other features' changes to the message
        session.logged.connect(self.refresh)
        scorer.measured.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._session.game
        message = self._result(game.ending) if game.ending and game.state.phase.is_over else self._in_play()
        for amend in self.amendments:
            message = amend(message)
        self._banner.show_message(message)

    def _in_play(self) -> Message:
        game, detail = self._session.game, ""
        if game.state.phase is Phase.PAUSED:
            detail = translate("Status", "Click the board or press Space to go on.")
        elif self._games.can_take_back:
            detail = translate("Status", "Undo brings back the game that this one replaced.")
        elif game.state.field is None:
            detail = translate("Status", "Open any cell. The first is always safe.")
        elif game.outcome and not game.outcome.won:
            detail = translate("Status", "Play on. The statistics keep this game as a loss.")
        title = board_name(game.setup.mode, game.setup.size)
        return Message(title, detail, badge=translate("Status", "Assisted") if game.assisted else "")

    def _result(self, ending: Outcome) -> Message:
        game, time = self._session.game, seconds(ending.time_ms)
        badge = translate("Status", "Assisted") if ending.assisted or game.is_copy else ""
        figures = self._figures(ending)
        if not ending.won:
            title = translate("Status", "Mine hit after {time}")
            if ending.move.kind is Kind.CHORD:
                title = translate("Status", "A wrong flag lost it after {time}")
            actions = self._actions["undo"], self._actions["new"]
            return Message(title.format(time=time), BETWEEN.join(figures), "mine", badge, actions)
        if game.outcome and not game.outcome.won:
            figures.append(translate("Status", "counts as a loss"))
        elif not badge and self._is_best():
            badge = translate("Status", "Personal best")
        title = translate("Status", "Cleared in {time}").format(time=time)
        return Message(title, BETWEEN.join(figures), "party", badge, (self._actions["new"],))

    def _figures(self, ending: Outcome) -> list[str]:
        clicks = translate("Status", "%n click(s)", "", ending.clicks.total)
        bbbv = self._scorer.bbbv(ending)
        if bbbv is None:
            return [clicks]
        rate = bbbv_rate(bbbv.solved, ending.time_ms)
        share = percent(efficiency(bbbv.solved, ending.clicks.total))
        figures = [
            f"3BV {bbbv.total}" if ending.won else f"3BV {bbbv.solved}/{bbbv.total}",
            "3BV/s –" if rate is None else f"3BV/s {rate:.2f}",
            clicks,
            translate("Status", "efficiency {percent}").format(percent=share.replace(" ", "\u00a0")),
        ]
        return [*figures, translate("Status", "no flags")] if ending.won and ending.no_flag else figures
