"""Named patterns: their names in every orientation, and their claims against brute force."""

from itertools import product

import pytest
from hypothesis import given

from minesweeper_qt.solver import PatternName, find_patterns, probabilities
from minesweeper_qt.solver.advice.next_move import advise, judge
from minesweeper_qt.solver.deduction import key_step
from tests.shared_data import needs_data, rows_of
from tests.solver.positions import lattice, positions_in_play, seeded, small_positions, static_position
from tests.solver.reference import all_layouts, around, brute_chances, cells_with, covered, demand, satisfying

# In these drawings S and M are covered cells that the pattern proves, and % is a cell of a 50/50.
DRAWN = [
    ("full", 3, ["M2MUU"]),
    ("satisfied", 2, ["1F1SU"]),
    ("1-1", 2, ["UUSU", "11--"]),
    ("1-1", 3, ["UUSU", "22--", "F1--"]),
    ("1-2", 2, ["SUUMU", "-12--"]),
    ("1-2-1", 2, ["SMSMS", "-121-"]),
    ("1-2-1", 3, ["SMSMS", "-232-", "-1F1-"]),
    ("1-2-2-1", 2, ["SSMMSS", "-1221-"]),
    ("hole", 1, ["SSS", "U1U", "-1-"]),
    ("hole", 4, ["MMM", "U4U", "-1-"]),
    ("triangle", 2, ["SSS", "U2U", "-2U"]),
    ("1-3-1", 3, ["SUUM", "-13U", "--1U", "---S"]),
    ("2-2-2", 4, ["MUUS", "-22U", "--2U", "---M"]),
    ("chain", 2, ["-U-U-S", "1U2U1S"]),
    ("mine-count", 1, ["U1USS"]),
    ("mine-count", 2, ["M1S1M"]),
    ("50/50", 1, ["%1", "%1"]),
    ("50/50", 3, ["2F%", "-F%"]),
    ("50/50", 3, ["%%1", "%%2", "12F"]),
]
_AS_COVERED = str.maketrans("SM%", "UUU")


def orientations(rows):
    for across, down, turned in product((1, -1), (1, -1), (False, True)):
        flipped = [row[::across] for row in rows[::down]]
        yield ["".join(column) for column in zip(*flipped, strict=True)] if turned else flipped


def claims(pattern):
    return pattern.name, list(pattern.safe), list(pattern.mines), list(pattern.undecided)


def names(view, mines):
    return [pattern.name for pattern in find_patterns(view, mines)]


def check_against(chances, patterns):
    """The patterns must claim every proved cell and no other."""
    assert {cell for each in patterns for cell in each.safe} == {c for c, p in chances.items() if p == 0}
    assert {cell for each in patterns for cell in each.mines} == {c for c, p in chances.items() if p == 1}
    assert all(chances[cell] == pytest.approx(0.5) for each in patterns for cell in each.undecided)


def check_reasons(view, patterns, mined=()):
    """Each pattern must follow from its own clues and from what was claimed before it."""
    safe, mined = set(), set(mined)
    for pattern in patterns:
        if pattern.name not in (PatternName.MINE_COUNT, PatternName.FIFTY_FIFTY):
            demands = [demand(view, clue) for clue in pattern.clues]
            layouts = satisfying([(cells - safe - mined, n - len(cells & mined)) for cells, n in demands])
            assert {*pattern.safe} <= set().union(*(cells for cells, _ in demands))
            assert layouts
            assert {*pattern.mines} <= mined | frozenset.intersection(*layouts)
            assert all(layout.isdisjoint(pattern.safe) for layout in layouts)
        safe.update(pattern.safe)
        mined.update(pattern.mines)


def chances_in(rows):
    return {(r, c): p for r, row in enumerate(rows) for c, p in enumerate(row) if p is not None}


@pytest.mark.parametrize(("name", "mines", "drawing"), DRAWN)
def test_each_family_is_named_in_every_orientation(name, mines, drawing):
    for rows in orientations(drawing):
        view = [row.translate(_AS_COVERED) for row in rows]
        found = find_patterns(view, mines)
        assert (name, *(cells_with(rows, symbol) for symbol in "SM%")) in map(claims, found)
        for cell in cells_with(rows, "M%" if "M" in "".join(rows) else "S%"):
            advice = judge(static_position(view, mines), cell)
            assert ("50/50" if advice.is_fifty_fifty else key_step(advice.steps).pattern) == name


def test_every_name_is_drawn():
    assert {name for name, _, _ in DRAWN} == set(PatternName)


@pytest.mark.parametrize("mine", "FU?")
def test_known_mines_are_subtracted_whether_or_not_they_are_flagged(mine):
    *before, wall = find_patterns(["UUUUU", "-232-", f"-1{mine}1-"], 3)
    assert (wall.name, wall.clues, wall.reduced) == ("1-2-1", ((1, 1), (1, 2), (1, 3)), True)
    assert [each.name for each in before] == ([] if mine == "F" else ["full"])


def test_a_flag_that_is_wrong_or_unproved_is_no_evidence():
    assert find_patterns(["UUFUU", "-121-"], 2) == find_patterns(["UUUUU", "-121-"], 2)
    assert find_patterns(["FUUU", "1UUU"], 2) == []


def test_a_flag_that_only_the_count_proves_is_a_known_mine_like_any_other():
    for view in orientations(["UUUUU", "U310-", "UUUUU", "UUUU1", "0-UUU", "UUUU3", "0U2FU"]):
        patterns = find_patterns(view, 6)
        check_reasons(view, patterns, cells_with(view, "F"))
        assert {each.name for each in patterns} == {each.name for each in find_patterns(view[::-1], 6)}


def test_the_numbers_1_2_1_are_no_pattern_where_their_logic_fails():
    assert "1-2-1" not in names(["UUUUU", "U121U", "UUUUU"], 2)


@pytest.mark.parametrize(
    ("view", "mines"),
    [(["U1", "U1", "U-"], 1), (["U1", "U1", "U-", "U-"], 2), (["U1U", "-U-"], 1), (["UU1", "UU2", "12F"], 2)],
    ids=["a safe cell will tell", "a guess elsewhere could tell", "three ways", "the count tells"],
)
def test_an_even_chance_is_not_always_a_real_50_50(view, mines):
    assert "50/50" not in names(view, mines)


def test_a_50_50_is_real_beside_other_cells_that_touch_both():
    (pattern,) = find_patterns(["1UUU", "1UUU"], 2)
    assert (pattern.name, pattern.undecided, pattern.clues) == ("50/50", ((0, 1), (1, 1)), ((0, 0), (1, 0)))


def test_a_proof_is_named_after_its_hardest_step():
    view = ["UUUU", "12-1"]  # the 1-2 finds a mine, which satisfies the last 1
    assert [step.pattern for step in judge(static_position(view, 2), (0, 3)).steps] == ["1-2", "satisfied"]
    assert key_step(advise(static_position(view, 2)).steps).pattern == "1-2"


@pytest.mark.parametrize(("view", "mines"), [(["UU", "U"], 1), (["2U"], 1), (["1U"], 5), (["Ux"], 0)])
def test_a_bad_position_is_refused(view, mines):
    with pytest.raises(ValueError):  # noqa: PT011
        find_patterns(view, mines)


@seeded
@given(small_positions())
def test_patterns_prove_just_what_brute_force_does(position):
    view, mines = position
    chances, patterns = brute_chances(view, mines), find_patterns(view, mines)
    flagged = [cell for cell in cells_with(view, "F") if chances[cell] == 1]
    check_against({cell: p for cell, p in chances.items() if cell not in flagged}, patterns)
    check_reasons(view, patterns, flagged)
    for pattern in patterns:
        if cells := {*pattern.undecided}:
            layouts = all_layouts(view, mines)
            one, other = {frozenset(layout & cells) for layout in layouts}
            assert all(layout ^ cells in layouts for layout in layouts)
            for cell in {*covered(view)} - cells:
                if chances[cell] < 1:
                    assert len(one & {*around(view, *cell)}) == len(other & {*around(view, *cell)})


def test_patterns_in_real_games_follow_from_their_own_clues():
    seen = set()
    for seed in range(8):
        for state in positions_in_play(9, 9, 20, seed):
            patterns = find_patterns(view := state.view(), 20)
            check_against(chances_in(probabilities(view, 20)), patterns)
            check_reasons(view, patterns)
            seen.update(each.name for each in patterns)
    assert seen >= {"full", "satisfied", "1-1", "1-2", "1-2-1", "hole", "chain", "mine-count", "50/50"}


def test_a_position_too_tangled_to_count_still_gets_true_patterns(monkeypatch):
    monkeypatch.setattr("minesweeper_qt.solver.proofs.patterns.FULL", 20_000)
    view, mines, layout = lattice(21, corner=["....", "....", "....", "...."])
    view[1] = "U0" + view[1][2:]
    patterns = find_patterns(view, mines)
    assert patterns
    assert {layout[row][col] for each in patterns for row, col in each.safe} <= {"."}
    assert {layout[row][col] for each in patterns for row, col in each.mines} <= {"*"}


@needs_data
def test_the_reference_patterns_get_their_names_in_all_eight_orientations():
    examples = rows_of("patterns.jsonl")
    assert len(examples) == 32
    for example in examples:
        clues = [
            "".join("C" if [row, col] in example.get("clues", ()) else "." for col in range(len(text)))
            for row, text in enumerate(example["view"])
        ]
        turned = map(orientations, (example["view"], example["answer"], clues))
        for view, answer, read in zip(*turned, strict=True):
            found = find_patterns(view, example["mines"])
            if example["name"] is None:
                assert "50/50" not in [each.name for each in found]
                continue
            wanted = example["name"], *(cells_with(answer, symbol) for symbol in "SM%")
            cited = [list(each.clues) for each in found if claims(each) == wanted]
            assert cells_with(read, "C") in cited if "clues" in example else cited


@needs_data
def test_no_pattern_claims_a_cell_that_the_reference_odds_deny():
    for position in rows_of("positions.jsonl"):
        check_against(chances_in(position["p"]), find_patterns(position["view"], position["mines"]))
