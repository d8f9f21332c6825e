import random

import pytest

from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.solver.deduction import Habit, PatternName
from minesweeper_qt.training.diagnosis.findings import Ending, PatternCount
from minesweeper_qt.training.diagnosis.insights import Direction, ReviewedGame, compare, insights_of
from tests.training.players import PLANTED, guesses_at_random, insights_into, perfect

EXPERT, BEGINNER = ("classic", LEVELS["expert"]), ("classic", LEVELS["beginner"])
PATTERNS = {
    Habit.SLIP: PatternCount(100, 1, 50_000),
    PatternName.ONE_TWO: PatternCount(10, 3, 6000, lost=1),
    PatternName.HOLE: PatternCount(5, 0, 20_000),
    PatternName.CHAIN: PatternCount(1, 1, 30_000),
}


def games(count, ending=Ending.WON, mistakes=0, board=EXPERT):
    return [ReviewedGame(board, ending, 100, mistakes, 0, 0)] * count


def careless(dice, count, rate):
    """Return games of any length whose mistakes come in clusters."""
    lengths = (dice.randint(5, 200) for _ in range(count))
    return [(round(rate * moves * dice.expovariate(1)), moves) for moves in lengths]


def test_too_few_games_give_no_conclusion():
    few = insights_of(games(9, Ending.NEEDLESS_GUESS, 1), PATTERNS)
    assert (few.avoidable_share, few.weakest, few.slowest, few.trend.mistakes) == (None,) * 4
    assert few.next_step(set(), bool) is None
    assert insights_of(games(20) + games(3, Ending.FORCED_GUESS), PATTERNS).avoidable_share is None


def test_the_share_of_avoidable_losses_leaves_out_wins_and_unclear_losses():
    endings = Ending.WON, Ending.UNCLEAR, Ending.FORCED_GUESS, Ending.WRONG_FLAG, Ending.NEEDLESS_GUESS
    played = [
        game for count, ending in zip((9, 7, 2, 1, 5), endings, strict=True) for game in games(count, ending)
    ]
    counts = {Habit.SLIP: PatternCount(0, 5, lost=5), PatternName.HOLE: PatternCount(0, 1, lost=1)}
    assert insights_of(played, counts).avoidable_share == 0.75


def test_one_slow_case_does_not_make_a_slow_pattern():
    assert insights_of(games(10), PATTERNS).slowest is PatternName.HOLE


def test_what_is_missed_most_is_practised_first_and_by_puzzles_once_its_lesson_is_passed():
    insights = insights_of(games(10), PATTERNS)
    assert insights.next_step(set(), lambda _: True) == ("1-2", True, False)
    assert insights.next_step({"1-2"}, lambda _: False) == ("1-2", True, False)
    assert insights.next_step({"1-2"}, lambda _: True) == ("1-2", True, True)
    no_misses = {name: count._replace(missed=0) for name, count in PATTERNS.items()}
    assert insights_of(games(10), no_misses).next_step(set(), bool) == ("hole", False, False)


@pytest.mark.parametrize("count", [30, 200])
def test_mere_luck_is_hardly_ever_called_a_change(count):
    dice = random.Random(count)
    claims = [compare(careless(dice, count, 0.02)).direction for _ in range(300)]
    assert claims.count(Direction.UNCLEAR) >= 0.97 * len(claims)


def test_a_real_change_is_found_either_way():
    dice = random.Random(1)
    samples = careless(dice, 100, 0.04) + careless(dice, 100, 0.015)
    assert (compare(samples).direction, compare(samples[::-1]).direction) == (
        Direction.BETTER,
        Direction.WORSE,
    )


def test_moving_to_an_easier_board_is_no_improvement():
    trend = insights_of(games(40, mistakes=3) + games(35, board=BEGINNER), {}).trend
    assert (trend.board, trend.games, trend.mistakes.direction) == (EXPERT, 40, Direction.UNCLEAR)
    assert trend.periods == [(5, 0.03)] * 8


def test_a_rate_and_lost_games_outweigh_a_count_of_misses():
    counts = {
        Habit.SLIP: PatternCount(1683, 20),
        PatternName.ONE_TWO: PatternCount(14, 12),
        PatternName.CHAIN: PatternCount(0, 3),
    }
    assert insights_of(games(38), counts).missed == ["1-2", "chain", "slip"]
    assert insights_of(games(38), {Habit.SLIP: counts[Habit.SLIP]}).weakest is None
    assert insights_of(games(38), counts | {Habit.SLIP: PatternCount(1683, 20, lost=12)}).weakest == "slip"


@pytest.mark.parametrize(("player", "weakness"), [*PLANTED.items(), (guesses_at_random, "poor-guess")])
def test_a_planted_weakness_is_diagnosed_within_30_games(player, weakness):
    assert insights_into(player, Size(12, 10, 24), range(30)).weakest == weakness


def test_a_perfect_player_is_told_of_no_mistake():
    insights = insights_into(perfect, Size(12, 10, 24), range(30))
    assert (insights.missed, insights.avoidable_share, insights.next_step(set(), bool)) == ([], 0, None)
