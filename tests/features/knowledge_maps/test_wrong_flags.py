"""Flags in a quest: their cards, the check when the last is placed, and the recap."""

import pytest

from minesweeper_qt.core import Phase
from tests.player import press_button, settle

from .pupil import ELEMENTS, EUROPE


@pytest.fixture
def pupil(enrol):
    return enrol().begin(EUROPE, "landlocked")


def flag_all_but(pupil, left_out, *wrong):
    pupil.mark(*wrong, *(label for label in pupil.targets if label not in left_out))


def topic(pupil, label):
    return pupil.skin.visibility.topics[pupil.spot(label)]


def test_the_last_flag_names_explains_and_counts_a_wrong_one(pupil):
    pupil.context.side_panel.close_panel()
    settle()
    flag_all_but(pupil, ["Austria"], "Slovenia")
    slovenia, why = topic(pupil, "Slovenia"), f"About the targets: {pupil.study.quest.why}"
    assert pupil.banner.detail == "Learn  ·  1 mistake  ·  Slovenia is not a target"
    assert pupil.card()[:4] == [
        "Slovenia",
        "You flagged this, but it is not a target.",
        why,
        slovenia.facts[0],
    ]
    assert pupil.announced[-1].startswith(f"Slovenia is not a target. {why}")
    assert pupil.board.board_model.describe(*pupil.spot("Slovenia")).endswith("its flag was wrong")
    assert pupil.moves()[-1].endswith(": 1 wrong flag")
    assert (pupil.symbol("Slovenia").isdigit(), pupil.app.bar.mines_left.text()) == (True, "1")
    assert (pupil.phase, pupil.speaker.played[-1]) == (Phase.PLAYING, "explosion")
    pupil.mark("Austria")
    assert pupil.banner.detail == "0.00 s  ·  1 mistake  ·  Wrongly flagged: Slovenia"


def test_several_wrong_flags_link_to_one_another(pupil):
    flag_all_but(pupil, ["Austria", "Serbia"], "Slovenia", "Bulgaria")
    assert pupil.banner.detail == "Learn  ·  2 mistakes  ·  Not targets: Slovenia, Bulgaria"
    pupil.follow("Bulgaria")
    assert pupil.card()[:2] == ["Bulgaria", "You flagged this, but it is not a target."]
    assert "Also wrongly flagged" in pupil.card()


def test_a_flag_shows_its_card_without_telling_whether_it_is_right(pupil):
    for label in "Austria", "Slovenia":
        pupil.mark(label)
        facts = topic(pupil, label).facts
        assert pupil.card()[: len(facts) + 2] == [label, *facts, "You have flagged this as a target."]
        assert pupil.study.quest.why not in pupil.card() + pupil.announced
    pupil.keys("Ctrl+Z")
    assert pupil.card()[0] == "Austria"


def test_a_flag_does_not_join_the_links_that_are_the_answer(enrol):
    pupil = enrol().begin(EUROPE, "neighbours of Germany")
    pupil.mark("Poland")
    pupil.open("Germany")
    assert pupil.links() == {}


def test_a_pupil_who_only_flags_ends_with_the_reason_the_mistakes_and_every_card(enrol):
    pupil = enrol().begin(ELEMENTS, "metalloids", "Recall")
    pupil.context.side_panel.close_panel()
    settle()
    flag_all_but(pupil, ["Te"], "Al")
    pupil.open("Te")
    recap = pupil.recap()
    assert recap[:4] == ["Recap", pupil.study.quest.title, pupil.study.quest.why, "2 mistakes"]
    assert recap[4:6] == ["Al  ·  Aluminium", "You flagged this, but it is not a target."]
    assert recap[recap.index("Te  ·  Tellurium") + 1] == "You opened this, but it is a target."
    assert {fact for label in [*pupil.targets, "Al"] for fact in topic(pupil, label).facts} <= set(recap)


def test_the_recap_can_be_left_for_a_card_and_found_again(pupil):
    pupil.finish()
    assert pupil.announced[-1].startswith("The recap is in the side panel")
    pupil.open("France")
    assert (pupil.recap(), pupil.card()[0]) == ([], "France")
    pupil.follow("Back to the recap")
    assert "No mistakes" in pupil.recap()
    pupil.context.side_panel.close_panel()
    settle()
    press_button(pupil.window, "Recap")
    assert "The targets" in pupil.recap()
    pupil.keys("Ctrl+Z")
    assert (pupil.recap(), "Back to the recap" in pupil.links()) == ([], False)


def test_spoken_rows_and_columns_are_those_of_the_whole_map(enrol):
    pupil = enrol().begin(ELEMENTS, "metalloids", "Recall")
    assert pupil.board.board_model.describe(*pupil.spot("Si")).startswith("Row 3, column 14, ")
    pupil.mark("Si")
    assert pupil.announced[-1].startswith("Row 3, column 14, flag")
    assert pupil.moves() == ["Flag row 3, column 14"]
    pupil.menu("Game", "Expert")
    assert pupil.board.board_model.describe(0, 0).startswith("Row 1, column 1, ")
