"""A deck of terms and categories, whose quests have only a name and give no reason."""

import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.knowledge.study import Study, StudyMode
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.ui.widgets.file_dialogs import suggested_name

PLANTS = """\
Term,Definition,Category,row,column
Moss,Is soft.,,1,1
Oak,Has acorns.,Trees,1,2
Daisy,Is small.,Flowers,1,3
Ash,Has keys.,Trees,1,4
Rose,Has thorns.,Flowers; Shrubs,1,5
Elm,Is tall.,Trees,1,6
"""


def trees(title="Plants"):
    deck = replace(read_deck(PLANTS.encode(), "plants"), title=title)
    return setup_of(Study.of_quest(deck, deck.quests[0], StudyMode.LEARN))


@pytest.fixture
def pupil(enrol):
    pupil = enrol()
    pupil.context.games.start(trees())
    return pupil


def test_the_banner_says_what_to_do_with_a_bare_name(pupil):
    assert pupil.banner.title == "Trees"
    assert pupil.banner.detail.startswith("Learn  ·  Flag the 3 topics that fit.  ·  Start from")


def test_a_mistake_is_explained_by_where_its_topic_belongs(pupil):
    belongs = "It belongs under: Flowers  ·  Shrubs"
    pupil.open("Oak")
    assert pupil.card()[1:3] == ["You opened this, but it is a target.", "It belongs under: Trees"]
    pupil.mark("Rose")
    assert belongs not in pupil.card()
    pupil.mark("Ash")
    assert pupil.card()[:3] == ["Rose", "You flagged this, but it is not a target.", belongs]
    assert belongs in pupil.announced[-1]
    pupil.mark("Elm")
    assert belongs in pupil.recap()


def test_a_save_to_hand_out_is_named_for_its_deck_and_quest(pupil):
    pupil.keys("Ctrl+S")
    name = pupil.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text()
    pupil.answer("Cancel")
    assert re.fullmatch(r"Plants-Trees-[\d-]+\.msqt", name)


@pytest.mark.parametrize(
    ("title", "start"), [('../7B: "why?" <a|b>\\*', "7B-why-a-b-Trees-"), ("𠀀" * 120, "𠀀" * 50 + "-")]
)
def test_any_title_gives_a_name_that_every_file_system_takes(title, start):
    assert re.fullmatch(re.escape(start) + r"[\d-]{17}", suggested_name(trees(title)))
