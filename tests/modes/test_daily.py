"""The boards of the days, which must never change."""

import json
from dataclasses import replace
from datetime import date
from hashlib import sha256

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import rules_of
from minesweeper_qt.modes.daily import daily_setup, deal_daily
from minesweeper_qt.options import parse
from minesweeper_qt.records.dates import local_day
from tests.solver.clue_counter import steps_needed


@pytest.mark.parametrize(
    ("day", "start", "digest"),
    [
        ("2027-01-11", (2, 6), "864c68dc10ed1e66"),
        ("2027-01-12", (4, 3), "ba20bd719cb47010"),
        ("2027-01-13", (10, 3), "7d0605cb91284d37"),
        ("2027-01-14", (13, 6), "912217a0fe5a868d"),
        ("2027-01-15", (9, 22), "b279cf36d2fd87d6"),
        ("2027-01-16", (9, 5), "98cc3ddcfacccba2"),
        ("2027-01-17", (9, 10), "35181f156df1aef1"),
        ("2040-02-29", (5, 5), "0b8eca3ff3b32e6d"),
    ],
)
def test_a_date_always_gives_the_same_board_and_it_needs_no_guess(day, start, digest):
    board = deal_daily(date.fromisoformat(day))
    assert (board.start, sha256("\n".join(board.layout).encode()).hexdigest()[:16]) == (start, digest)
    assert steps_needed(board.layout, start) is not None


@pytest.mark.parametrize("details", ["", "2027-02-30/2,2", "2027-01-11/99,2", "2027-01-11 soon/2,2"])
def test_damaged_details_are_refused(details):
    setup = daily_setup(deal_daily(date(2027, 1, 11)), is_first=True)
    with pytest.raises(ProblemError, match="daily board is damaged"):
        rules_of(replace(setup, details=details))


def test_any_reading_of_the_clock_gives_a_date():
    assert (local_day(-1e18).year, local_day(1e18).year) == (2000, 2920)


def test_generate_prints_the_board_of_a_date(capsys):
    assert main(["generate", "--daily", "2027-01-11", "--json"]) == 0
    printed, board = json.loads(capsys.readouterr().out), deal_daily(date(2027, 1, 11))
    assert (printed["layout"], printed["first"]) == (board.layout, [*board.start])


@pytest.mark.parametrize(
    "argv", ["--daily 2027-02-30", "--daily 20270111", "--daily --seed 1", "--difficulty hard --mode classic"]
)
def test_options_that_make_no_sense_are_refused(argv):
    with pytest.raises(SystemExit):
        parse(argv.split())
