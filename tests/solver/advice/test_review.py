"""Verdicts on small boards where the right answer is plain."""

import random
from itertools import combinations

import pytest

from minesweeper_qt.core import Phase, from_layout
from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.records.playthrough import Playthrough, make_move, standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.solver.advice.nearby import cells_opened
from minesweeper_qt.solver.advice.review import MoveVerdict, judge_move, review
from tests.modes.playing import BruteForce

OPEN, FLAG, CHORD = Kind.OPEN, Kind.FLAG, Kind.CHORD

# Opening the top left leaves the bottom row covered, under the numbers 1 2 1.
ONE_TWO_ONE = ["...", "...", "*.*"]
# Opening the left leaves two cells with one mine, and four cells behind them with another.
COIN_TOSS = ["..*..", "....*"]


def reviewed(record, *more, **named):
    return review(record, standard_rules, *more, **named)


def game(layout, *moves):
    return Record(Setup.fixed(layout), tuple(Event(100 * n, *move) for n, move in enumerate(moves)))


def last_judgement(layout, *moves):
    return reviewed(game(layout, *moves)).judgements[len(moves)]


def test_a_cell_that_the_numbers_prove_is_safe():
    assert last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 1)).verdict is MoveVerdict.SAFE


def test_a_provable_mine_comes_with_its_proof():
    judgement = last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 0))
    assert (judgement.verdict, judgement.risk, judgement.fatal) == (MoveVerdict.PROVABLE_MINE, 1, True)
    assert (2, 0) in judgement.steps[-1].mines


@pytest.mark.parametrize(("row", "fatal"), [(0, True), (1, False)])
def test_a_forced_guess_has_the_same_odds_whether_or_not_it_comes_off(row, fatal):
    judgement = last_judgement(COIN_TOSS, (OPEN, 0, 0), (OPEN, row, 2))
    assert (judgement.verdict, judgement.fatal, judgement.exact) == (MoveVerdict.FORCED_GUESS, fatal, True)
    assert (judgement.risk, judgement.best_risk) == pytest.approx((1 / 2, 1 / 4))
    assert judgement.other == (row, 3)


def test_a_needless_guess_names_the_safe_cell_and_why():
    judgement = last_judgement([*ONE_TWO_ONE, "...", "*.."], (OPEN, 0, 0), (OPEN, 4, 2))
    assert judgement.verdict is MoveVerdict.NEEDLESS_GUESS
    assert (judgement.risk, judgement.other) == (pytest.approx(1 / 6), (2, 1))
    assert judgement.other in judgement.steps[-1].safe


def test_a_chord_on_a_wrong_flag_names_the_flag_and_proves_it_wrong():
    judgement = last_judgement(ONE_TWO_ONE, (OPEN, 0, 0), (FLAG, 2, 1), (CHORD, 1, 0))
    assert (judgement.verdict, judgement.other, judgement.risk) == (MoveVerdict.WRONG_FLAG, (2, 1), 1)
    assert (2, 1) in judgement.steps[-1].safe


def test_a_chord_on_a_guessed_flag_is_a_guess_when_it_comes_off_and_a_wrong_flag_when_not():
    lucky = last_judgement(COIN_TOSS, (OPEN, 0, 0), (FLAG, 0, 2), (CHORD, 0, 1))
    unlucky = last_judgement(COIN_TOSS, (OPEN, 0, 0), (FLAG, 1, 2), (CHORD, 0, 1))
    assert (lucky.verdict, lucky.risk) == (MoveVerdict.FORCED_GUESS, 0.5)
    assert (unlucky.verdict, unlucky.risk, unlucky.steps) == (MoveVerdict.WRONG_FLAG, 0.5, ())


def test_a_chord_risks_all_its_cells_together():
    judgement = last_judgement(["*..", "...", "..."], (OPEN, 1, 1), (FLAG, 0, 0), (CHORD, 1, 1))
    assert (judgement.risk, judgement.best_risk) == pytest.approx((7 / 8, 1 / 8))


def test_the_first_open_is_safe_only_where_the_mines_were_dealt_around_it():
    dealt = Record(Setup(Size(9, 9, 10), seed=1), (Event(0, OPEN, 4, 4),))
    fixed = game(COIN_TOSS, (OPEN, 0, 0))
    assert reviewed(dealt).judgements[1].verdict is MoveVerdict.SAFE
    assert reviewed(fixed, safe_start=True).judgements[1].verdict is MoveVerdict.SAFE
    assert reviewed(fixed).judgements[1].risk == pytest.approx(2 / 10)


@pytest.mark.parametrize("safe_start", [False, True])
def test_a_marked_start_is_safe_and_makes_a_guess_before_it_needless(safe_start):
    judged = reviewed(game(COIN_TOSS, (OPEN, 0, 3), (OPEN, 0, 0)), safe_start, marked=(0, 0)).judgements
    assert (judged[1].verdict, judged[1].other) == (MoveVerdict.NEEDLESS_GUESS, (0, 0))
    assert judged[2].verdict is MoveVerdict.SAFE


def test_an_undone_move_is_judged_and_what_it_showed_is_forgotten():
    moves = [(OPEN, 0, 0), (OPEN, 1, 2), (OPEN, 0, 3), (Kind.UNDO, 0, 0, 2), (OPEN, 1, 3)]
    verdicts = {at: each.verdict for at, each in reviewed(game(COIN_TOSS, *moves), True).judgements.items()}
    assert verdicts == {
        1: MoveVerdict.SAFE,
        2: MoveVerdict.FORCED_GUESS,
        3: MoveVerdict.SAFE,
        5: MoveVerdict.FORCED_GUESS,
    }


def test_flags_wasted_clicks_and_the_moves_that_stage_a_position_get_no_verdict():
    staged = BoardFile(tuple(COIN_TOSS), ("01UUU", "01U2U")).record()
    moves = Event(0, Kind.COPY), Event(5, FLAG, 0, 2), Event(6, OPEN, 0, 0), Event(7, OPEN, 1, 2)
    result = reviewed(Record(staged.setup, staged.events + moves))
    assert list(result.judgements) == [len(staged.events) + 3]


def test_the_three_longest_waits_are_hesitations():
    times = [0, 5000, 5200, 7000, 16_000, 17_100]
    events = [Event(times[0], OPEN, 0, 0), *(Event(at, FLAG, 2, 0) for at in times[1:])]
    hesitations = reviewed(Record(Setup.fixed(ONE_TWO_ONE), tuple(events))).hesitations
    assert {at: each.duration_ms for at, each in hesitations.items()} == {2: 5000, 4: 1800, 5: 9000}
    assert (2, 0) in hesitations[2].steps[-1].mines


def test_odds_that_are_over_budget_are_marked_as_estimates():
    layout = [
        "".join("*" if (r % 2, c % 2) == (0, 0) and (r + c) % 3 else "." for c in range(21))
        for r in range(21)
    ]
    state = from_layout(layout)
    for row in range(1, 21, 2):
        for col in range(1, 21, 2):
            state = make_move(state, Event(0, OPEN, row, col))
    assert not judge_move(state, Event(0, OPEN, 10, 11), effort=100).exact


def test_progress_is_reported_in_order():
    reports = []
    reviewed(game(ONE_TWO_ONE, (OPEN, 0, 0), (OPEN, 2, 1)), progress=lambda *news: reports.append(news))
    assert reports == [(1 / 3,), (2 / 3,)]


def test_a_large_board_gets_the_same_verdicts_far_from_its_origin():
    layout = ["." * 100] * 98 + ["." * 96 + "-...", "." * 96 + "-*.*"]
    assert last_judgement(layout, (OPEN, 0, 0), (OPEN, 99, 98)).verdict is MoveVerdict.SAFE
    assert last_judgement(layout, (OPEN, 0, 0), (OPEN, 99, 99)).verdict is MoveVerdict.PROVABLE_MINE


def layouts_that_fit(state):
    cells = [(row, col) for row in range(state.height) for col in range(state.width)]
    covered = [(row, col) for row, col in cells if state.cells[row][col] in "UF"]
    clues = [
        (int(state.cells[row][col]), set(neighbours(row, col, state.width, state.height)))
        for row, col in cells
        if (row, col) not in covered
    ]
    fits = [set(mines) for mines in combinations(covered, state.mines)]
    return covered, [mines for mines in fits if all(len(mines & around) == n for n, around in clues)]


@pytest.mark.parametrize("seed", range(60))
def test_random_play_is_judged_as_counting_every_layout_would(seed):
    chance = random.Random(seed)
    play = Playthrough("id", Setup(Size(5, 4, 4), seed=seed), standard_rules)
    play.apply(Event(0, OPEN, 0, 0))
    while play.state.phase is Phase.PLAYING:
        row, col = chance.randrange(4), chance.randrange(5)
        is_mine = play.state.field.rows[row][col] == "*"
        kind = FLAG if chance.random() < (0.8 if is_mine else 0.1) else OPEN
        play.apply(Event(0, CHORD if play.state.cells[row][col].isdigit() else kind, row, col))
    judgements = [each for at, each in reviewed(play.record()).judgements.items() if at > 1]
    opens = [
        (play.state_at(at), step.move) for at, step in enumerate(play.steps) if step.move.kind is not FLAG
    ]
    for judgement, (before, move) in zip(judgements, opens[1:], strict=True):
        covered, layouts = layouts_that_fit(before)
        risk = sum(not mines.isdisjoint(cells_opened(before, move)) for mines in layouts) / len(layouts)
        best = min(sum(cell in mines for mines in layouts) for cell in covered) / len(layouts)
        expected = MoveVerdict.FORCED_GUESS if best else MoveVerdict.NEEDLESS_GUESS
        truth = BruteForce(before)
        is_sealed = (
            not best and 0 < risk < 1 and truth.is_forced(truth.undecided & set(cells_opened(before, move)))
        )
        expected = MoveVerdict.FORCED_GUESS if is_sealed else expected
        expected = {0: MoveVerdict.SAFE, 1: MoveVerdict.PROVABLE_MINE}.get(risk, expected)
        if move.kind is CHORD and make_move(before, move).phase is Phase.DEFEAT:
            expected = MoveVerdict.WRONG_FLAG
        assert (judgement.verdict, judgement.risk) == (expected, pytest.approx(risk))
        if expected is MoveVerdict.FORCED_GUESS:
            if is_sealed:  # the lowest risk is then that of a cell in the pocket
                best = sum(judgement.other in mines for mines in layouts) / len(layouts)
                assert truth.is_forced({judgement.other})
            assert (judgement.best_risk, judgement.sealed) == (pytest.approx(best), is_sealed)
