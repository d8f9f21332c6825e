"""Studies in Statistics, and their results as CSV."""

import csv
import io
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from minesweeper_qt.knowledge.study import Study, StudyMode
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.storage.queries.map_results import as_text
from tests.knowledge.playing import deck_of
from tests.player import LEFT, press_button, settle


def tabs(window):
    bar = window.findChild(QTabBar)
    return {bar.tabText(n): bar.tabRect(n).center() for n in range(bar.count()) if bar.isTabVisible(n)}


def open_tab(pupil, title):
    if not pupil.dialogs():
        pupil.context.actions["statistics"].trigger()
    window = pupil.dialog()
    QTest.mouseClick(window.findChild(QTabBar), LEFT, pos=tabs(window)[title])
    settle()
    return window


def rows(model):
    return [
        [model.index(r, c).data() for c in range(1, model.columnCount())] for r in range(model.rowCount())
    ]


@pytest.fixture
def pupil(enrol):
    """A pupil who has finished a quest with two mistakes, and then explored the deck a little."""
    pupil, deck = enrol(), deck_of("AbCj", "defk", "ghIl")
    deck = replace(deck, title="=7B – rivers", quests=(replace(deck.quests[0], title='Big, "wide" – or 长'),))
    pupil.context.games.start(setup_of(Study.of_quest(deck, deck.quests[0], StudyMode.RECALL)))
    pupil.open("b", "A")
    pupil.mark("l", "C")
    pupil.wait(12.5)
    pupil.finish()
    pupil.context.games.start(setup_of(Study.exploring(deck)))
    pupil.open("b", "d", "e", "f")
    yield pupil
    pupil.answer("Close")


def test_statistics_lists_studies_by_deck_quest_way_mistakes_and_time(pupil):
    page = open_tab(pupil, "Knowledge Maps").studies
    quest = ["=7B – rivers", 'Big, "wide" – or 长', "Recall", "Complete", "1", "1 of 3", "2", "12.50 s"]
    assert rows(page.model) == [["=7B – rivers", "", "Explore", "Unfinished", "", "", "", "0.00 s"], quest]
    page.table.sortByColumn(5, Qt.SortOrder.DescendingOrder)
    assert rows(page.model)[0] == quest
    page.table.setFocus()
    page.table.selectRow(0)
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    settle()
    assert "2 mistakes" in pupil.recap()
    open_tab(pupil, "History")


def test_the_history_gives_a_studies_way_and_mistakes_and_no_measure_of_speed(pupil):
    window = open_tab(pupil, "History")
    press_button(window, "Show measures")
    explored, quest = rows(window.history.model)
    assert quest[:3] == ['=7B – rivers – Big, "wide" – or 长', "Recall  ·  2 mistakes", "12.50 s"]
    assert explored[1] == "Explore  ·  Unfinished"
    assert list(filter(None, quest[3:])) == ["6"]  # its clicks


def test_results_are_exported_with_the_teachers_text_kept_as_text(pupil, tmp_path):
    window = open_tab(pupil, "Knowledge Maps")
    press_button(window, "Export Results")
    pupil.choose_file(tmp_path / "out.csv")
    quest, explored = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    keys = "deck", "quest", "way", "result", "mistakes", "seconds"
    assert [quest[key] for key in keys] == [
        "'=7B – rivers",
        'Big, "wide" – or 长',
        "recall",
        "complete",
        "2",
        "12.500",
    ]
    assert [explored[key] for key in keys[1:5]] == ["", "explore", "unfinished", ""]
    added = [[row[key] for key in ("attempt", "score", "targets")] for row in (quest, explored)]
    assert added == [["1", "1", "3"], ["", "", ""]]
    assert window.outcome.text() == "2 games exported."


def test_a_player_without_studies_sees_no_tab_for_them(enrol):
    pupil = enrol()
    assert "Knowledge Maps" not in tabs(open_tab(pupil, "History"))
    pupil.answer("Close")


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-ing words", "@SUM(A1)", " =1", "\uff1d1", "1/2", "007", "1E5", "May 3", "TRUE"]
)
def test_text_that_a_spreadsheet_would_work_out_gets_an_apostrophe(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("separator", ";\t\n")
def test_a_formula_stays_text_where_cells_are_parted_by_something_else(separator):
    assert as_text(f"Rivers{separator}=1+1{separator} -2") == f"Rivers{separator}'=1+1{separator}' -2"


@pytest.mark.parametrize("text", ["", "7B rivers", "Oak; ash", "Mars", "元素周期表", "A = B"])
def test_other_text_is_written_as_it_is(text):
    assert as_text(text) == text


def test_statistics_open_at_the_studies_only_while_one_is_on_screen(pupil):
    def first_tab():
        pupil.keys("F9")
        bar = pupil.dialog().findChild(QTabBar)
        return bar.tabText(bar.currentIndex())

    assert first_tab() == "Knowledge Maps"
    pupil.answer("Close")
    pupil.keys("Ctrl+1")
    assert first_tab() == "Overview"
