"""Explore, played through the real window."""

import pytest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.features.knowledge_maps.gallery.gallery import Gallery

from .pupil import PROGRAMMING

REACT = {"React", "JSX", "Virtual DOM", "Hooks"}


@pytest.fixture
def pupil(enrol):
    return enrol().begin(PROGRAMMING, way="Explore")


def test_the_spacers_between_topics_do_not_show(pupil):
    assert pupil.view() == ["U" * 10] * 7
    assert (pupil.app.bar.mines_left.text(), pupil.app.bar.mines_left.toolTip()) == ("70", "Topics left")


def test_opening_a_topic_unfolds_the_related_ones_as_one_step(pupil):
    pupil.open("React")
    assert (pupil.opened(), pupil.moves()) == (REACT, ["Unfold React"])
    assert pupil.announced[-1].endswith("Unfolded: JSX, Virtual DOM, Hooks")
    pupil.keys("Ctrl+Z")
    assert not pupil.opened()
    pupil.keys("Ctrl+Y")
    assert (pupil.opened(), pupil.card()[0]) == (REACT, "React")


def test_a_screen_reader_calls_an_open_topic_unfolded_and_a_plain_cell_empty_again(pupil):
    pupil.open("React")
    model = pupil.board.board_model
    assert model.describe(*pupil.spot("React")) == "Row 1, column 2, unfolded, React"
    pupil.deal([".....", ".....", ".....", ".*.*."], 0, 0)
    assert model.describe(0, 0) == "Row 1, column 1, empty"


def test_a_long_list_of_links_comes_in_batches(enrol, tmp_path):
    rows = (f"T{n},T0,{n // 10 + 1},{n % 10 + 1}" for n in range(60))
    (tmp_path / "hub.csv").write_text("\n".join(["label,related,row,column", *rows]))
    pupil = enrol(tmp_path / "hub.csv")
    pupil.add_deck()
    pupil.answer("Start", Gallery)
    pupil.open("T0")
    assert list(pupil.links())[-2:] == ["T50", "9 more…"]
    pupil.follow("9 more…")
    assert list(pupil.links()) == [f"T{n}" for n in range(1, 60)]
    pupil.follow("T51")
    assert pupil.card()[0] == "T51"


def test_a_link_unfolds_its_topic_by_mouse(pupil):
    pupil.open("React")
    pupil.follow("Virtual DOM")
    assert (pupil.card()[0], pupil.board.cursor_cell) == ("Virtual DOM", pupil.spot("Virtual DOM"))
    assert "DOM" in pupil.opened()
    assert pupil.board.hasFocus()


def test_a_link_unfolds_its_topic_by_keyboard(pupil):
    pupil.keys("Right", "Return", "F6")
    for _ in range(4):
        if QApplication.focusWidget() is not pupil.links()["JSX"]:
            pupil.keys("Tab")
    pupil.keys("Return")
    assert pupil.moves() == ["Unfold React", "Unfold JSX"]
    assert pupil.card()[0] == "JSX"


def test_there_is_nothing_to_flag_so_flag_mode_opens(pupil):
    pupil.mark("Git")
    assert not pupil.moves()
    pupil.keys("Ctrl+F")
    pupil.open("React")
    assert pupil.opened() == REACT


def test_unfolding_every_topic_ends_it_without_a_result(pupil):
    for topic in pupil.study.deck.topics:
        if pupil.symbol(topic.label) == "U":
            pupil.open(topic.label)
    assert pupil.phase is Phase.VICTORY
    assert pupil.banner[:4] == ("Every topic is unfolded", "Programming concepts", "party", "")
    pupil.open("Git")
    assert pupil.card()[0] == "Git"
