"""What the reviews add up to, in words. Counts are shown from the first game, and conclusions only later."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.deduction import Cause, Habit
from minesweeper_qt.training.diagnosis.findings import PatternCount
from minesweeper_qt.training.diagnosis.insights import (
    LEAST_FOR_A_TREND,
    LEAST_GAMES,
    Direction,
    Insights,
    Recommendation,
)
from minesweeper_qt.ui.charts.bars import MOST_BARS, ChartBar
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.pattern_text import pattern_idea, pattern_title
from minesweeper_qt.ui.proofs.verdict_text import cause_title
from minesweeper_qt.ui.text import board_name, moment, number, share_text, translate

from .cards import Answer

_HABITS = {  # the heading of the advice, how often it happened, and what to do about it
    Habit.SLIP: (
        phrase("Insights", "Take a moment before you click"),
        phrase("Insights", "You slipped in {count} of the {all} moves that single numbers decided."),
        phrase("Insights", "No new pattern is needed: count the mines around the nearest number first."),
    ),
    Habit.EARLY_GUESS: (
        phrase("Insights", "Look around before you guess"),
        phrase("Insights", "In {count} of your {all} guesses, a cell elsewhere was safe."),
        phrase(
            "Insights",
            "Clearing the rest first often decides the place. Guess early only if speed matters more than "
            "winning.",
        ),
    ),
    Habit.POOR_GUESS: (
        phrase("Insights", "Choose your guesses better"),
        phrase(
            "Insights",
            "In {count} of the {all} guesses that you had to make, a clearly better cell was on offer.",
        ),
        phrase(
            "Insights", "Compare the cells beside the numbers with those away from them, such as a corner."
        ),
    ),
}
_MISTAKE_TRENDS = {
    Direction.BETTER: phrase("Insights", "Yes. Your mistakes in 100 moves fell from {earlier} to {later}."),
    Direction.WORSE: phrase("Insights", "No. Your mistakes in 100 moves rose from {earlier} to {later}."),
    Direction.UNCLEAR: phrase(
        "Insights", "Not clearly. Mistakes in 100 moves went from {earlier} to {later}, which may be chance."
    ),
}
_SPEED_TRENDS = {
    Direction.BETTER: phrase("Insights", "You see patterns sooner: in {later}, down from {earlier}."),
    Direction.WORSE: phrase("Insights", "Patterns take you longer: {later}, up from {earlier}."),
    Direction.UNCLEAR: phrase("Insights", "Your time for a pattern shows no clear change."),
}


def losses(insights: Insights) -> Answer:
    if not insights.losses:
        return Answer(translate("Insights", "There is no loss to judge."))
    if (share := insights.avoidable_share) is None:
        text = translate("Insights", "Too few losses to say: {all} in {games}.")
    else:
        text = translate("Insights", "A mistake lost {count} of your {all} lost games: {share}.")
    text = text.format(
        share=share_text(share or 0),
        count=number(insights.lost_by_mistake),
        all=number(insights.losses),
        games=translate("Insights", "%Ln game(s)", "", insights.games),
    )
    habits = {cause_title(each): insights.patterns.get(each, PatternCount()).lost for each in Habit}
    counts = {
        translate("Insights", "Missed pattern"): insights.lost_by_mistake - sum(habits.values()),
        **habits,
    }
    bars = [ChartBar(label, count, _out_of(count, insights.losses)) for label, count in counts.items()]
    luck = insights.bad_luck
    return Answer(
        text,
        [*bars, ChartBar(translate("Insights", "Bad luck"), luck, _out_of(luck, insights.losses), False)],
    )


def misses(insights: Insights) -> Answer:
    if not insights.missed:
        return Answer(translate("Insights", "You made no mistake in these games."))
    if insights.is_enough:
        text = translate("Insights", "How often each went wrong when it came up, and the games that it lost.")
    else:
        text = translate("Insights", "Too few games to say. These are your mistakes so far.")
    return Answer(text, [_miss_bar(insights, name) for name in insights.missed[:MOST_BARS]])


def _miss_bar(insights: Insights, name: Cause) -> ChartBar:
    count = insights.patterns[name]
    text = translate("Insights", "{misses}, {lost} lost")
    text = text.format(misses=_out_of(count.missed, count.came_up), lost=number(count.lost))
    return ChartBar(cause_title(name), insights.weight(name), text, stands_out=name is insights.weakest)


def _out_of(count: int, total: int) -> str:
    return translate("Insights", "{count} of {all}").format(count=number(count), all=number(total))


def _time_bar(label: str, mean_ms: float, count: PatternCount, stands_out: bool = True) -> ChartBar:
    text = translate("Insights", "{time}, over %Ln move(s)", "", count.solved).format(time=_tenths(mean_ms))
    return ChartBar(label, mean_ms, text, stands_out)


def slowness(insights: Insights) -> Answer:
    means, plain_ms = insights.mean_ms, insights.plain_ms
    if not means or plain_ms is None:
        return Answer(translate("Insights", "Too few patterns solved to say."))
    if name := insights.slowest:
        text = translate("Insights", "Slowest: {pattern}, which takes you {time} on average.")
        text = text.format(pattern=pattern_title(name), time=_tenths(means[name]))
    elif insights.is_enough:
        text = translate("Insights", "None. You see them nearly as quickly as a plain move.")
    else:
        text = translate("Insights", "Too few games to say. These are your average times so far.")
    bars = [_time_bar(pattern_title(name), ms, insights.patterns[name]) for name, ms in means.items()]
    plain = _time_bar(translate("Insights", "A plain move"), plain_ms, insights.patterns[Habit.SLIP], False)
    return Answer(text, [*bars[: MOST_BARS - 1], plain])


def progress(insights: Insights) -> Answer:
    trend = insights.trend
    if trend is None or trend.mistakes is None:
        text = translate(
            "Insights",
            "Too few games to say: {count} of the {needed} that it takes on one board, practice aside.",
        )
        return Answer(text.format(needed=LEAST_FOR_A_TREND, count=trend.games if trend else 0))
    earlier, later, direction = trend.mistakes
    text = translate("Insights", _MISTAKE_TRENDS[direction])
    if direction is Direction.UNCLEAR and _in_100(earlier) == _in_100(later):
        text = translate("Insights", "Your mistakes in 100 moves have stayed at {later}.")
    text = text.format(earlier=_in_100(earlier), later=_in_100(later))
    if trend.solving_ms is not None:
        earlier, later, direction = trend.solving_ms
        speed = translate("Insights", _SPEED_TRENDS[direction])
        text = joined(text, speed.format(earlier=_tenths(earlier), later=_tenths(later)))
    bars, first = [], 1
    for games, rate in trend.periods:
        label = translate("Insights", "Games {first} to {last}").format(first=first, last=first + games - 1)
        bars.append(ChartBar(label, rate, _in_100(rate), stands_out=2 * first + games > trend.games + 2))
        first += games
    return Answer(text, bars)


def progress_dates(insights: Insights) -> tuple[str, str]:
    first, last = (
        moment(date).split()[0] if date else ""
        for date in (insights.trend.dates if insights.trend else (0, 0))
    )
    return first, last


def progress_caption(insights: Insights) -> str:
    if insights.trend is None:
        return ""
    text = translate("Insights", "Mistakes in 100 moves, {board}")
    return text.format(board=board_name(*insights.trend.board))


def advice(insights: Insights, step: Recommendation | None, puzzles: int) -> tuple[str, str]:
    """Return the heading and the text of what to practise next."""
    if not insights.is_enough:
        text = translate("Insights", "Insights needs {needed} finished games, and you have {count}.")
        text = text.format(needed=LEAST_GAMES, count=insights.games)
        more = translate("Insights", "Meanwhile, your mistakes wait for you as puzzles.") if puzzles else ""
        return translate("Insights", "Too few games to draw a conclusion"), joined(text, more)
    if step is None:
        text = translate(
            "Insights", "No mistake is common or costs you many games, and no pattern slows you much."
        )
        return translate("Insights", "No weak spot stands out"), text
    cause, count = step.cause, insights.patterns[step.cause]
    if isinstance(cause, Habit):
        heading, often, idea = (translate("Insights", each) for each in _HABITS[cause])
    else:
        heading = translate("Insights", "Practise next: {pattern}").format(pattern=pattern_title(cause))
        often = translate("Insights", "You missed it {count} of the {all} times that it came up.")
        idea = pattern_idea(cause)
    if not step.is_missed:
        why = translate(
            "Insights", "It is the one that takes you longest, though you make no common mistake."
        )
        return heading, joined(why, idea)
    if count.lost:
        cost = translate("Insights", "That lost {lost} of your {games} games.")
    else:
        cost = translate("Insights", "That lost none of your {games} games.")
    often = often.format(count=number(count.missed), all=number(count.came_up))
    return heading, joined(often, cost.format(lost=number(count.lost), games=number(insights.games)), idea)


def basis(games: int, skipped: int, failed: int) -> str:
    text = translate("Insights", "From %Ln of your finished game(s).", "", games) if games else ""
    left_out = translate("Insights", "%Ln game(s) could not be reviewed.", "", failed) if failed else ""
    idle = (
        translate("Insights", "%Ln game(s) ended at once, or had no move to learn from.", "", skipped)
        if skipped
        else ""
    )
    return joined(text, idle, left_out)


def _tenths(time_ms: float) -> str:
    return translate("Words", "{seconds} s").format(seconds=f"{time_ms / 1000:.1f}")


def _in_100(rate: float) -> str:
    return f"{100 * rate:.1f}"
