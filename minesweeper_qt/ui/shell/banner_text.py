"""What the banner says in a plain game: the board being played, or how the game ended."""

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import mode_named, standing_of
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.playthrough import Outcome, Playthrough
from minesweeper_qt.records.record import Kind
from minesweeper_qt.records.standing import Grade
from minesweeper_qt.storage.queries.history import Category
from minesweeper_qt.storage.queries.statistics import Placing, best_games, placing_of

from ..actions.actions import Actions, key_name
from ..context import Context
from ..standing_text import ASSISTED, ELSEWHERE, PRACTICE, open_share, standing_badge
from ..text import BETWEEN, percent, remark_text, seconds, translate
from ..window.banner_card import Message

_HELP = {
    Kind.UNDO: phrase("Status", "An open or a chord was undone, so this game sets no record."),
    Kind.FLAG_AROUND: phrase("Status", "Flags were placed for you, so this game sets no record."),
    Kind.HINT: phrase("Status", "A hint was given, so this game sets no record."),
    Kind.ODDS: phrase("Status", "The probabilities were shown, so this game sets no record."),
    Kind.EXPORT: phrase(
        "Status", "Its mines were exported or seen in another game, so this game sets no record."
    ),
    Kind.SHOWN: phrase(
        "Status", "It was shown with the clock held, or lost moves to a full disk, so it sets no record."
    ),
}
_COPIED = phrase("Status", "This game goes on from a file or a replay, so it is no part of the statistics.")


def help_badge(game: Playthrough) -> tuple[str, str]:
    """Return the badge of a game that cannot rank, and the reason for it."""
    grade, cause = standing_of(game)
    if grade is Grade.CLEAN:
        return "", ""
    if cause is None:
        return standing_badge(PRACTICE)
    if grade is Grade.ASSISTED:
        return standing_badge(ASSISTED, _HELP[cause])
    if game.state.phase.is_over and game.events[-1].kind is Kind.COPY:
        return standing_badge(ELSEWHERE)
    return standing_badge(PRACTICE, _COPIED)


def percent_open(game: Playthrough, state: State) -> str:
    return open_share(1 - state.safe_left / max(game.start.safe_left, 1))


def how_to_resume(actions: Actions) -> str:
    if key := key_name(actions["pause"]):
        return translate("Status", "Click the board or press {key} to go on.").format(key=key)
    return translate("Status", "Click the board to go on.")


class BannerText(QObject):
    """It serves one game."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._game = context, context.session.game
        self._best_ms: int | None = None
        self._review = QAction(self)
        self._review.triggered.connect(context.actions["review"].trigger)
        self._share = QAction(self)
        self._share.triggered.connect(context.actions["copy_challenge"].trigger)
        self.retranslate()

    def retranslate(self) -> None:
        self._review.setText(translate("Status", "Review"))
        self._share.setText(translate("Status", "Challenge a friend"))
        self._share.setToolTip(translate("Status", "Copy this board and your time, to send to a friend."))

    def message(self) -> Message:
        game = self._game
        if not (game.ending and game.state.phase.is_over):
            return self._in_play()
        result = self._win(game.ending) if game.ending.won else self._loss(game.ending)
        result = result._replace(detail=BETWEEN.join(filter(None, [*self._remarks(), result.detail])))
        if self._context.preferences.settings.show_measures:
            measures = BETWEEN.join(self._measures(game.ending))
            both = f"{result.detail}\n{measures}" if game.ending.won else measures
            result = result._replace(detail=both, shorter=(measures,))
        return result._replace(info=self._context.actions["measures"])

    def _remarks(self) -> list[str]:
        return [remark_text(remark) for remark in mode_named(self._game.setup.mode).remarks(self._game)]

    def _first_outcome(self) -> Outcome | None:
        """Return the ending that the statistics keep, if the game has gone on from there."""
        game = self._game
        is_counted = (
            mode_named(game.setup.mode).in_statistics and standing_of(game).grade is not Grade.PRACTICE
        )
        return game.outcome if is_counted and game.outcome is not game.ending_in_force else None

    def _read_best_ms(self) -> int | None:
        category = Category(self._game.setup.mode, self._game.setup.size)
        best = self._context.database.read(lambda db: best_games(db, category, 1))
        return best[0].summary.time_ms if best else None

    def _in_play(self) -> Message:
        game, context, detail = self._game, self._context, ""
        badge, why = help_badge(game)
        latest = next((event.kind for event in reversed(game.events) if event.kind is not Kind.PAUSE), None)
        if latest is game.counts.first_help is Kind.SHOWN:
            detail = why
        elif game.state.phase is Phase.PAUSED:
            detail = how_to_resume(self._context.actions)
        elif game.state.phase is Phase.IDLE and game.state.field is not None:
            detail = translate("Status", "The mines are already laid, so the first click may be a mine.")
            if context.session.mode.start_cell(game.setup):
                detail = translate("Status", "Start from the green cell with the arrow.")
        elif context.games.can_take_back:
            detail = translate("Status", "Undo brings back the game that this one replaced.")
        elif game.state.field is None:
            detail = translate("Status", "Open any cell. The first is always safe.")
        elif first := self._first_outcome():
            detail = (
                _first_win(first)
                if first.won
                else translate("Status", "Play on. The statistics keep this game as a loss.")
            )
        elif game.setup.layout is None and (chosen := context.preferences.settings.mode) != game.setup.mode:
            detail = translate("Words", mode_named(chosen).upcoming)
        title = translate("Status", "No best time yet")
        remarks = self._remarks()
        if game.state.phase is not Phase.PLAYING:  # so that no move waits for the library
            self._best_ms = self._read_best_ms()
        if not context.session.mode.in_statistics and remarks:
            title = remarks.pop(0)
        elif self._best_ms is not None:
            title = translate("Status", "Best time {time}").format(time=seconds(self._best_ms))
        actions = () if game.state.phase is Phase.PAUSED else (context.actions["hint"],)
        return Message(
            title, BETWEEN.join(filter(None, [detail, *remarks])), badge=badge, actions=actions, why=why
        )

    def _loss(self, ending: Outcome) -> Message:
        title, actions = translate("Status", "Mine hit after {time}"), self._context.actions
        share = percent_open(self._game, ending.state)
        detail = translate("Status", "{percent} of the board was open.").format(percent=share)
        if (first := self._first_outcome()) and first.won:
            detail = _first_win(first)
        if ending.move.kind is Kind.CHORD:
            title = translate("Status", "A wrong flag lost it after {time}")
        badge, why = help_badge(self._game)
        buttons = actions["undo"], actions["new"]
        return Message(title.format(time=seconds(ending.time_ms)), detail, "mine", badge, buttons, why=why)

    def _win(self, ending: Outcome) -> Message:
        game, (badge, why) = self._game, help_badge(self._game)
        is_feat = self._context.session.mode.day(game.setup) is not None
        detail = "" if self._remarks() and game.setup.known else why  # the badge still gives it
        if (first := self._first_outcome()) and first.won:
            detail = _first_win(first)
        elif first:
            detail = translate(
                "Status", "The statistics keep this game as a loss, since that is how it first ended."
            )
        elif (
            not badge
            and self._context.session.mode.in_statistics
            and (placing := self._context.database.read(lambda db: placing_of(db, game.id)))
        ):
            detail = BETWEEN.join(_facts(placing, ending.time_ms))
            badge = translate("Status", "Personal best") if placing.rank == 1 else ""
            is_feat |= placing.rank == 1
        title = translate("Status", "Cleared in {time}").format(time=seconds(ending.time_ms))
        have_mines_moved = any(step.move.layout for step in game.steps[1 : game.index])  # no code holds that
        links = (self._share,) if is_feat and not have_mines_moved else ()
        buttons = self._review, self._context.actions["new"]
        return Message(title, detail, "party", badge, buttons, why=why, links=links)

    def _measures(self, ending: Outcome) -> list[str]:
        clicks = translate("Status", "%n click(s)", "", ending.clicks.total)
        bbbv = self._context.scorer.bbbv(ending)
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


def _first_win(outcome: Outcome) -> str:
    text = translate("Status", "The statistics keep this game’s first ending, a win in {time}.")
    return text.format(time=seconds(outcome.time_ms))


def _facts(placing: Placing, time_ms: int) -> Iterator[str]:
    """Yield a win's place among the player's wins, its gap to the best before it, and the streak."""
    if placing.rank is None:
        yield translate("Status", "Too easy a board to set a record")
    elif placing.best_before_ms is None:
        yield translate("Status", "Your first ranked win here")
    else:
        yield translate("Status", "No. {place} of your %n win(s)", "", placing.ranked_wins).format(
            place=placing.rank
        )
        gap = time_ms // 10 * 10 - placing.best_before_ms // 10 * 10  # to hundredths, as both are shown
        text = (
            translate("Status", "{gap} faster than your old best")
            if time_ms < placing.best_before_ms
            else translate("Status", "{gap} behind your best")
        )
        yield text.format(gap=seconds(abs(gap)))
    if placing.streak > 1:
        yield translate("Status", "%n win(s) in a row", "", placing.streak)
