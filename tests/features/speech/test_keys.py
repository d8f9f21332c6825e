"""The keys that read a board aloud, and the words at launch that tell of them."""

import pytest
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest

from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.features.coach.analysis import AnalysisWindow
from minesweeper_qt.ui.board.model import BoardModel
from minesweeper_qt.ui.board.speech.board_text import row_text, summary_text

LAYOUT = ["....*....", ".........", "....*....", "*.*.*....", ".........", "........."]


@pytest.fixture
def player(launch):
    player = launch(layout=LAYOUT)
    player.click(0, 0)
    player.flag(0, 4)
    player.keys("Ctrl+Home")
    return player


@pytest.fixture
def model_of(launch):
    window = launch().window
    return lambda rows: BoardModel(VisibleBoard.of_rows(rows, 1), window)


@pytest.mark.parametrize("key", ["L", "Shift+Home"])
def test_a_row_is_read_with_its_runs_said_once(player, key):
    player.keys(key)
    assert player.announced[-1] == (
        "Row 1. Columns 1 to 3: all empty. From column 4: 1; flag. Columns 6 to 9: all covered"
    )


@pytest.mark.parametrize("key", ["B", "Shift+End"])
def test_the_summary_counts_the_cells_and_says_where_the_work_is(player, key):
    player.keys(key)
    assert player.announced[-1] == (
        "9 columns, 6 rows, 5 mines. Open: 12; flagged: 1; covered: 41. "
        "Covered beside a number: 1 at the top middle; 3 at the middle left; 3 at the centre"
    )


def test_a_pause_hides_the_board_from_these_keys_too(player):
    player.keys("P", "L", "B")
    assert player.announced[-2:] == [
        "Row 1. Columns 1 to 9: all covered",
        "9 columns, 6 rows, 5 mines. Paused",
    ]


def test_pencil_marks_are_read_with_their_cells(player):
    player.keys("End", "X", "L", "Left", "N")
    assert player.announced[-2].endswith("Columns 6 to 8: all covered. Column 9: covered, supposed mine")
    assert "right: covered, supposed mine;" in player.announced[-1]


def test_the_column_is_said_again_after_five_cells(model_of):
    assert (
        row_text(model_of(["1212123"]), (0, 0)) == "Row 1. From column 1: 1; 2; 1; 2; 1. From column 6: 2; 3"
    )


def test_the_busiest_row_of_expert_is_read_whole(model_of):
    text = row_text(model_of([("1UUU" * 8)[:30]]), (0, 29))
    assert text.startswith("Row 1. Column 1: 1.")
    assert text.endswith("From column 29: 1; covered")


@pytest.mark.parametrize(("col", "first"), [(0, 1), (500, 501), (999, 996)])
def test_on_the_largest_board_both_are_short_and_the_row_is_read_at_the_cursor(model_of, col, first):
    model = model_of(["1U" * 500] * 1000)
    row, summary = row_text(model, (7, col)), summary_text(model, (7, col))
    assert row.startswith("Row 8, the part near the cursor.")
    assert f"From column {first}:" in row
    assert max(len(row), len(summary)) < 800


def test_analysis_has_the_same_keys(launch):
    player = launch()
    player.context.requests.analyse.emit(StaticPosition(("UFU", "121", "000"), 2))
    window, said = player.window.findChild(AnalysisWindow), []
    player.qtbot.waitUntil(window.isActiveWindow)
    window.board.view.announced.connect(said.append)
    for key in "O", "L", "B", "N", "T":
        QTest.keySequence(window.windowHandle(), QKeySequence(key))
    assert said == [
        "The probabilities are hidden.",
        "Row 1. From column 1: covered; flag; covered",
        "3 columns, 3 rows, 2 mines. Open: 6; flagged: 1; covered: 2. "
        "Covered beside a number: 1 at the top left; 1 at the top right",
        "right: flag; below right: 2; below: 1",
        "Mines left: 1.",
    ]


def test_a_reader_is_told_the_size_and_the_keys_as_they_are_bound_and_only_once(launch, monkeypatch):
    player = launch("--level", "expert", keys="say_neighbours Q\nsay_status")
    player.keys("F2")
    assert not any("reads the row" in text for text in player.announced)  # there is no reader yet
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    for _ in range(2):
        player.board.clearFocus()
        player.board.setFocus()
        player.keys("F2")
    assert [text for text in player.announced if "reads the row" in text] == [
        "30 columns, 16 rows, 99 mines. Tab goes to a covered cell beside a number; "
        "Q says the neighbours; L reads the row; B sums up the board"
    ]
