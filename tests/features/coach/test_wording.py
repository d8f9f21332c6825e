"""The sentences for each kind of deduction, from the solver's real proofs."""

import pytest

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver.advice.next_move import judge
from minesweeper_qt.ui.proofs.deduction_text import chance_text, findings, joined, places, reason, verdict

CASES = {
    "The 1 at row 1, column 1 touches only one covered cell, so that cell is a mine.": (["1UU"], 1, (0, 1)),
    "The 1 at row 1, column 3 already touches its one mine, so its other": (["1F1UU"], 2, (0, 3)),
    "The empty cell at row 1, column 1 touches no mines": (["0UUU"], 1, (0, 1)),
    "The 2 at row 1, column 3 still needs one mine, and only one cell is left": (["1F2UU"], 2, (0, 3)),
    "The 1 at row 2, column 1 needs one mine. Every cell that could hold one also touches the 1 at row 2, "
    "column 2.": (["UUUU", "11--"], 2, (0, 2)),
    "The 2 at row 2, column 2 needs 2 mines. The 1 at row 2, column 1 allows only one mine in the cells that "
    "they share. So the one other cell beside the 2 at row 2, column 2 is a mine.": (
        ["UUUU", "12--"],
        2,
        (0, 2),
    ),
    "together. Try a mine": (["1U2U1U", "-U-U--"], 2, (0, 5)),
    "Every mine is accounted for": (["1UUU"], 1, (0, 3)),
    "Count the mines: 2 are still to be found. Just that many cells": (["1UUU"], 3, (0, 3)),
    "Count the mines: one is still to be found. With a mine at row 1, column 5, no way of satisfying the "
    "number at row 1, column 2 comes to that total.": (["U1UUU"], 1, (0, 4)),
    "Without a mine at row 1, column 4, no way": (["U1UU"], 2, (0, 3)),
}


def explanation(advice):
    return [*(joined(reason(step), findings(step)) for step in advice.steps), verdict(advice)]


@pytest.mark.parametrize("sentence", CASES)
def test_each_kind_of_deduction_has_its_sentence_in_both_languages(launch, sentence):
    rows, mines, cell = CASES[sentence]
    advice = judge(StaticPosition(tuple(rows), mines), cell)
    player = launch(language="zh_CN")
    assert not any(letter.isascii() and letter.isalpha() for letter in "".join(explanation(advice)))
    player.context.preferences.change(language="en")
    assert sentence in " ".join(explanation(advice))


def test_only_a_proof_reads_as_0_or_100_percent():
    texts = [chance_text(chance) for chance in (0, 0.004, 0.25, 0.996, 1)]
    assert texts == ["0 %", "under 1 %", "25 %", "over 99 %", "100 %"]
    assert (chance_text(0.25, exact=False), chance_text(0, exact=False)) == ("25 % (an estimate)", "0 %")


def test_a_long_list_of_cells_is_cut_short():
    assert places([(0, col) for col in range(9)]).endswith("row 1, column 4; and 5 more")
