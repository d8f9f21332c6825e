"""What the reviews add up to, in words. Counts are shown from the first game, and conclusions only later."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.solver.deduction import PatternName
from minesweeper_qt.training.diagnosis.findings import AVOIDABLE, Ending
from minesweeper_qt.training.diagnosis.insights import (
    LEAST_FOR_A_TREND,
    LEAST_GAMES,
    PLAIN,
    Direction,
    Insights,
    Recommendation,
)
from minesweeper_qt.ui.charts.bars import MOST_BARS, ChartBar
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.proofs.pattern_text import pattern_idea, pattern_title
from minesweeper_qt.ui.text import board_name, number, share_text, translate

from .cards import Answer

_LOSSES = {
    Ending.NEEDLESS_GUESS: phrase("Insights", "Needless guess"),
    Ending.PROVABLE_MINE: phrase("Insights", "Opened a certain mine"),
    Ending.WRONG_FLAG: phrase("Insights", "Trusted a wrong flag"),
    Ending.FORCED_GUESS: phrase("Insights", "Had to guess"),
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
    counts, share = insights.losses, insights.avoidable_share
    if not counts:
        return Answer(translate("Insights", "There is no loss to judge."))
    if share is None:
        text = translate("Insights", "Too few games to say. These are your losses so far.")
    else:
        text = translate("Insights", "Logic could have avoided {share} of them: {count} of {all}.").format(
            share=share_text(share), count=number(round(share * counts.total())), all=number(counts.total())
        )
    bars = [
        ChartBar(translate("Insights", label), counts[ending], number(counts[ending]), ending in AVOIDABLE)
        for ending, label in _LOSSES.items()
    ]
    return Answer(text, bars)


def misses(insights: Insights) -> Answer:
    if not insights.missed:
        return Answer(translate("Insights", "You have missed none in these games."))
    name, counts = insights.most_missed, insights.patterns
    level = [each for each in insights.missed if name and counts[each].missed == counts[name].missed]
    if len(level) > 1:
        text = translate("Insights", "Most often, with {count} misses each: {patterns}.").format(
            count=number(counts[level[0]].missed),
            patterns=translate("Coach", "; ").join(map(pattern_title, level)),
        )
    elif name:
        solved, missed, _ = insights.patterns[name]
        text = translate("Insights", "Most often: {pattern}, in {count} of the {all} times that it came up.")
        text = translate("Insights", "Most often: {pattern}.") if name in PLAIN else text
        text = text.format(pattern=pattern_title(name), count=number(missed), all=number(solved + missed))
    elif insights.is_enough:
        text = translate("Insights", "None stands out: you have missed each of these only once.")
    else:
        text = translate("Insights", "Too few games to say. These are your misses so far.")
    shown = insights.missed[:MOST_BARS]
    return Answer(text, [_miss_bar(insights, name) for name in shown])


def _miss_bar(insights: Insights, name: PatternName) -> ChartBar:
    solved, missed, _ = insights.patterns[name]
    text = number(missed)
    if name not in PLAIN:  # a player without flags uses full numbers all the time, and leaves no trace of it
        text = translate("Insights", "{count} of {all}").format(count=text, all=number(solved + missed))
    return ChartBar(pattern_title(name), missed, text)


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
    bars = [ChartBar(pattern_title(name), ms, _tenths(ms)) for name, ms in means.items()][: MOST_BARS - 1]
    plain = ChartBar(translate("Insights", "A plain move"), plain_ms, _tenths(plain_ms), stands_out=False)
    return Answer(text, [*bars, plain])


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
        more = translate("Insights", "Meanwhile, your slips wait for you as puzzles.") if puzzles else ""
        return translate("Insights", "Too few games to draw a conclusion"), joined(text, more)
    if step is None:
        text = translate("Insights", "There is no pattern that you often miss or are slow on.")
        return translate("Insights", "No weak spot stands out"), text
    if step.is_missed:
        why = translate("Insights", "You missed it %Ln time(s).", "", insights.patterns[step.pattern].missed)
    else:
        why = translate("Insights", "It is the one that takes you longest.")
    heading = translate("Insights", "Practise next: {pattern}").format(pattern=pattern_title(step.pattern))
    return heading, joined(why, pattern_idea(step.pattern))


def basis(games: int, failed: int) -> str:
    text = translate("Insights", "From your last %Ln finished game(s).", "", games) if games else ""
    left_out = translate("Insights", "%Ln game(s) could not be reviewed.", "", failed) if failed else ""
    return joined(text, left_out)


def _tenths(time_ms: float) -> str:
    return translate("Words", "{seconds} s").format(seconds=f"{time_ms / 1000:.1f}")


def _in_100(rate: float) -> str:
    return f"{100 * rate:.1f}"
