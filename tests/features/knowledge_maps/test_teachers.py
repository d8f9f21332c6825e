"""A teacher's own deck, from the template to a saved game."""

import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from minesweeper_qt.features.knowledge_maps.gallery.gallery import Gallery
from minesweeper_qt.formats.deck.recognition import is_meant_as_deck
from tests.player import press_button

from .pupil import OWN

DECK = """\
Label;Card;Related;Quests
Whale;<b>Big</b> & blue;R&D;mammals
R&D;<img src=x>;Shark;
Shark;A fish.;Salmon;
Salmon;Swims up rivers.;;
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "sea.csv"
    path.write_text(DECK, encoding="utf-16")
    return path


def test_the_template_is_a_deck_that_opens_from_the_gallery(enrol, tmp_path):
    pupil = enrol()
    pupil.keys("Ctrl+K")
    gallery = pupil.dialog(Gallery)
    press_button(gallery, "Save a Template")
    pupil.choose_file(tmp_path / "mine.xlsx")
    press_button(gallery, "Open a Deck")
    pupil.choose_file(tmp_path / "mine.xlsx")
    assert pupil.add_deck() is gallery
    assert gallery.previews[OWN].isChecked()
    pupil.begin(OWN, "mammals")
    pupil.mark("Whale", "Dolphin", "Bat")
    assert pupil.banner.title == "Full marks: 3 of 3"


def test_a_deck_on_the_command_line_shows_its_text_as_text(enrol, file):
    pupil = enrol(file)
    pupil.add_deck()
    pupil.begin(OWN, way="Explore")
    pupil.open("Whale")
    assert pupil.card() == ["Whale", "<b>Big</b> & blue", "Related topics"]
    assert {label.textFormat() for label in pupil.skin.card.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    pupil.follow("R&D")
    assert pupil.card()[:2] == ["R&D", "<img src=x>"]


def test_an_untouched_study_that_is_handed_out_counts_for_the_pupil(enrol, tmp_path):
    teacher, handout = enrol().begin(0, "metalloids", "Recall"), tmp_path / "handout.msqt"
    teacher.keys("Ctrl+S")
    teacher.choose_file(handout)
    teacher.quit()
    pupil = enrol(handout, folder=tmp_path / "elsewhere")
    pupil.mark("Si")
    pupil.window.dropped.emit(handout)  # a second try asks nothing, and counts as well
    assert (pupil.dialogs(), pupil.moves(), pupil.banner.badge) == ([], [], "")
    pupil.finish()
    assert (pupil.study.study_mode.value, pupil.banner.badge) == ("recall", "Best result")
    pupil.keys("Ctrl+S")
    pupil.choose_file(tmp_path / "mine.msqt")
    assert b'"flag"' not in handout.read_bytes()


def test_a_save_opens_on_another_machine_after_its_deck_is_gone(enrol, file, tmp_path):
    teacher = enrol()
    teacher.window.dropped.emit(file)
    teacher.add_deck()
    teacher.begin(OWN)
    teacher.open("R&D")
    teacher.keys("Ctrl+S")
    teacher.choose_file(tmp_path / "sea.msqt")
    teacher.quit()
    file.unlink()
    pupil = enrol(tmp_path / "sea.msqt", folder=tmp_path / "elsewhere")
    pupil.keys("P")
    assert (pupil.card()[0], pupil.banner.title, pupil.banner.badge) == ("R&D", "mammals", "Practice")
    pupil.finish()
    assert pupil.banner.badge == "Practice"
    pupil.keys("Ctrl+K")
    assert pupil.dialog(Gallery).previews[OWN].accessibleName() == "sea"
    pupil.begin(OWN).finish()
    assert pupil.banner.badge == "Best result"


def test_a_damaged_workbook_gets_a_message(enrol, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04")
    pupil = enrol()
    pupil.keys("Ctrl+O")
    pupil.choose_file(tmp_path / "a.xlsx")
    assert pupil.message().startswith("“a.xlsx” cannot be opened as a deck.\n\nThe file is damaged")


def test_a_deck_without_quests_can_only_be_explored(enrol, tmp_path):
    (tmp_path / "trees.csv").write_text("label,related\nOak,Ash\nAsh,\n")
    pupil = enrol(tmp_path / "trees.csv")
    pupil.add_deck()
    pupil.answer("Start", Gallery)
    assert pupil.banner.detail.startswith("Explore")


def test_a_slow_deck_shows_progress_and_can_be_cancelled(enrol, tmp_path):
    rows = (f"T{n},T{(n * 7 + 1) % 500};T{(n * 13 + 5) % 500};T{(n + 1) % 500}" for n in range(500))
    (tmp_path / "big.csv").write_text("\n".join(["label,related", *rows]))
    pupil = enrol()
    pupil.window.dropped.emit(tmp_path / "big.csv")
    pupil.answer("Cancel")
    assert not pupil.dialogs()
    assert not multiprocessing.active_children()


def test_a_board_in_a_csv_file_is_not_taken_for_a_deck():
    assert not is_meant_as_deck(b"0,1,*\n0,1,1\n", ".csv")
    assert is_meant_as_deck(DECK.encode(), ".txt")
