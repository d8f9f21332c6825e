"""What the banner says in a plain game: the board being played, or how the game ended."""

from ...core import Phase
from ...core.problem import phrase
from ...modes import mode_named
from ...records.metrics import bbbv_rate, efficiency
from ...records.playthrough import Outcome, Playthrough
from ...records.record import Kind
from ...storage.history import Category
from ..context import Context
from ..text import BETWEEN, board_name, percent, seconds, translate
from .banner import Message

_HELP = {
    Kind.UNDO: phrase("Status", "An open or a chord was undone, so this game sets no record."),
    Kind.HINT: phrase("Status", "A hint was given, so this game sets no record."),
    Kind.ODDS: phrase("Status", "The probabilities were shown, so this game sets no record."),
    Kind.EXPORT: phrase(
        "Status", "Its mines were exported or played in a copy, so this game sets no record."
    ),
    Kind.SHOWN: phrase("Status", "Its position was shown with the clock held, so this game sets no record."),
}


def help_badge(game: Playthrough, assisted: bool) -> tuple[str, str]:
    """Return the badge of a game that cannot rank, and the reason for it."""
    if game.setup.known:
        return translate("Status", "Practice"), translate(
            "Status", "The mines could be known beforehand, so this game is no part of the statistics."
        )
    if game.is_copy and game.outcome and not game.outcome.assisted and game.ending is game.outcome:
        return translate("Status", "Played elsewhere"), translate(
            "Status", "This game came from a file, so it is no part of the statistics here."
        )
    if game.is_copy:
        return translate("Status", "Practice"), translate(
            "Status", "This game goes on from a file or a replay, so it is no part of the statistics."
        )
    if assisted and game.first_help is not None:
        return translate("Status", "Assisted"), translate("Status", _HELP[game.first_help])
    return "", ""


def banner_message(context: Context) -> Message:
    game = context.session.game
    return _result(context, game.ending) if game.ending and game.state.phase.is_over else _in_play(context)


def _in_play(context: Context) -> Message:
    game, detail = context.session.game, ""
    badge, why = help_badge(game, game.assisted)
    if game.events and game.events[-1].kind is game.first_help is Kind.SHOWN:
        detail = why
    elif game.state.phase is Phase.PAUSED:
        detail = translate("Status", "Click the board or press Space to go on.")
    elif context.games.can_take_back:
        detail = translate("Status", "Undo brings back the game that this one replaced.")
    elif game.state.field is None:
        detail = translate("Status", "Open any cell. The first is always safe.")
    elif game.outcome and not game.outcome.won:
        detail = translate("Status", "Play on. The statistics keep this game as a loss.")
    elif game.setup.layout is None and (chosen := context.preferences.settings.mode) != game.setup.mode:
        detail = translate("Words", mode_named(chosen).upcoming)
    title = board_name(game.setup.mode, game.setup.size)
    return Message(title, detail, badge=badge, why=why)


def _result(context: Context, ending: Outcome) -> Message:
    game, time = context.session.game, seconds(ending.time_ms)
    badge, why = help_badge(game, ending.assisted)
    figures = _figures(context, ending)
    if not ending.won:
        title = translate("Status", "Mine hit after {time}")
        if ending.move.kind is Kind.CHORD:
            title = translate("Status", "A wrong flag lost it after {time}")
        actions = context.actions["undo"], context.actions["new"]
        return Message(title.format(time=time), BETWEEN.join(figures), "mine", badge, actions, why=why)
    if game.outcome and not game.outcome.won:
        figures.append(translate("Status", "counts as a loss"))
    elif not badge and _is_best(context):
        badge = translate("Status", "Personal best")
    title = translate("Status", "Cleared in {time}").format(time=time)
    return Message(title, BETWEEN.join(figures), "party", badge, (context.actions["new"],), why=why)


def _figures(context: Context, ending: Outcome) -> list[str]:
    clicks = translate("Status", "%n click(s)", "", ending.clicks.total)
    bbbv = context.scorer.bbbv(ending)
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


def _is_best(context: Context) -> bool:
    """Say whether the game on screen holds the best time for its board."""
    from ...storage.statistics import best_games  # late, to keep start-up short

    game = context.session.game
    category = Category(game.setup.mode, game.setup.size)
    best = context.database.read(lambda db: best_games(db, category, 1))
    return [entry.id for entry in best] == [game.id]
