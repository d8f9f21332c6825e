"""Quests, played through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from minesweeper_qt.core import Phase
from minesweeper_qt.records.record import Kind
from minesweeper_qt.storage.queries import history, statistics
from tests.player import LEFT, press_button, settle

from .pupil import ELEMENTS, EUROPE, PROGRAMMING

METALLOIDS = ["B", "Si", "Ge", "As", "Sb", "Te"]


@pytest.fixture
def pupil(enrol):
    return enrol().begin(ELEMENTS, "metalloids")


def play(pupil, seconds, *hits):
    pupil.open(pupil.start, *hits)
    pupil.wait(seconds)
    pupil.finish()


@pytest.mark.parametrize("deck", [ELEMENTS, EUROPE, PROGRAMMING])
@pytest.mark.parametrize("way", ["Learn", "Recall"])
def test_flagging_the_targets_finishes_a_quest_in_each_deck(enrol, deck, way):
    pupil = enrol().begin(deck, 1, way)
    assert pupil.banner.title == pupil.study.deck.quests[1].title
    play(pupil, 12.5)
    assert pupil.phase is Phase.VICTORY
    title = "Full marks: {0} of {0}".format(len(pupil.targets))
    assert pupil.banner[:4] == (title, "12.50 s  ·  No mistakes", "party", "Best result")
    assert pupil.speaker.played[-1] == "victory"


def test_opening_everything_else_finishes_a_quest_too(pupil):
    pupil.win()
    assert pupil.banner.title == "Full marks: 6 of 6"
    assert [label for label in METALLOIDS if pupil.symbol(label) == "F"] == METALLOIDS


def test_a_quest_is_played_by_keyboard_from_its_marked_cell(pupil):
    assert pupil.board.cursor_cell == pupil.spot("O")
    assert pupil.board.board_model.describe(*pupil.spot("O")).endswith("covered, O, safe to start from")
    pupil.keys("Return")
    assert pupil.card()[0] == "Oxygen"
    assert pupil.announced[-1].startswith("Oxygen, ")
    pupil.keys("Left", "Left", "Left", "F")
    assert pupil.announced[-1].startswith("B, flag. Targets left: 5. Boron. Element 5")
    pupil.keys("Right", "Right")
    assert pupil.card()[0] == "Nitrogen"
    assert pupil.moves() == ["Open O", "Flag B"]


def test_a_tap_opens_a_topic(pupil):
    QTest.touchEvent(pupil.window, device := QTest.createTouchDevice()).press(
        0, point := pupil.point(*pupil.spot("O")), pupil.window
    ).commit()
    QTest.touchEvent(pupil.window, device).release(0, point, pupil.window).commit()
    settle()
    assert pupil.card()[0] == "Oxygen"


def test_a_topic_is_not_opened_before_the_marked_start(pupil):
    pupil.click(*pupil.spot("Cu"))
    assert (pupil.opened(), pupil.banner.detail) == (set(), "Open the green cell with the arrow first.")


def test_a_hit_shows_that_target_alone_with_its_card_and_play_goes_on(pupil):
    pupil.open("O")
    pupil.context.side_panel.close_panel()
    settle()
    pupil.open("Ge")
    assert pupil.phase is Phase.PLAYING
    assert [pupil.symbol(label) for label in METALLOIDS] == ["U", "U", "F", "U", "U", "U"]
    assert pupil.card()[:3] == ["Germanium", "You opened this, but it is a target.", pupil.study.quest.why]
    assert pupil.speaker.played == ["open", "explosion"]
    assert pupil.announced[-1].startswith("Germanium is a target. ")
    assert pupil.banner.detail == "Learn  ·  1 mistake  ·  Germanium is a target"
    assert pupil.moves() == ["Open O", "Ge: a target!"]
    assert (pupil.app.bar.mines_left.text(), pupil.app.bar.mines_left.toolTip()) == ("5", "Targets left")
    pupil.open("Cu")
    assert (pupil.card()[0], pupil.banner.detail) == ("Copper", "Learn  ·  1 mistake")


def test_the_end_lists_what_was_missed(pupil):
    play(pupil, 3, "Ge", "B")
    assert pupil.banner.detail == "3.00 s  ·  2 mistakes  ·  Wrongly opened: Ge, B"
    assert pupil.recap()[3:6] == ["2 mistakes", "Ge  ·  Germanium", "You opened this, but it is a target."]


@pytest.mark.parametrize(
    ("hits", "title", "icon", "badge", "sound"),
    [
        (3, "Getting there: 3 of 6", "tick", "Best result", "victory"),
        (4, "More to learn: 2 of 6", "course", "", "flag"),
        (6, "No points: 0 of 6", "course", "", "explosion"),
    ],
)
def test_the_words_the_icon_and_the_sound_fit_the_score(pupil, hits, title, icon, badge, sound):
    play(pupil, 1, *METALLOIDS[:hits])
    assert (pupil.banner.title, pupil.banner.icon, pupil.banner.badge) == (title, icon, badge)
    assert pupil.speaker.played[-1] == sound
    assert pupil.app.bar.face.icon_name == ("face-cool" if sound == "victory" else "face-smile")
    pupil.keys("F2")
    assert ("Best" in pupil.banner.detail) == (hits < 6)


def test_undo_takes_back_a_hit_but_not_the_mistake_and_the_result_still_counts(pupil):
    pupil.open("O", "Ge")
    pupil.keys("Ctrl+Z")
    assert (pupil.symbol("Ge"), pupil.card()[0]) == ("U", "Oxygen")
    assert pupil.announced[-1] == "Undone: Ge: a target!"
    pupil.finish()
    assert pupil.banner.detail == "0.00 s  ·  1 mistake  ·  Wrongly opened: Ge"
    assert pupil.banner.badge == "Best result"


def test_the_best_result_has_the_fewest_mistakes_and_then_the_least_time(pupil):
    badges = []
    for seconds, *hits in (5, "B"), (30,), (1, "B"), (20,), (25,):
        play(pupil, seconds, *hits)
        badges.append(bool(pupil.banner.badge))
        detail = pupil.banner.detail
        press_button(pupil.context.banner, "Play Again")
    assert badges == [True, True, False, True, False]
    assert detail == "Attempt 5  ·  25.00 s  ·  No mistakes  ·  Best: 6 of 6, 20.00 s"
    pupil.keys("Ctrl+K")
    gallery = pupil.dialog()
    assert gallery.quests.currentItem().text(2) == "6 of 6, 20.00 s"
    press_button(gallery, "Recall")
    assert gallery.quests.currentItem().text(2) == "–"
    pupil.answer("Cancel")
    assert not pupil.context.games.library.database.read(statistics.boards)


def test_letting_out_the_targets_keeps_a_quest_from_being_the_best(pupil):
    pupil.open("O")
    pupil.session.note_help(Kind.EXPORT)
    pupil.finish()
    assert (pupil.banner.detail, pupil.banner.badge) == ("0.00 s  ·  No mistakes", "Assisted")


def test_a_cleared_result_no_longer_counts(pupil):
    play(pupil, 5)
    pupil.context.games.library.database.write(lambda db: db.execute("UPDATE games SET cleared = 1"))
    pupil.keys("F2")
    assert "Best" not in pupil.banner.detail


def test_next_quest_keeps_the_deck_and_the_way(enrol):
    pupil = enrol().begin(ELEMENTS, "metalloids", "Recall")
    play(pupil, 1)
    press_button(pupil.context.banner, "Next Quest")
    assert pupil.banner.title == "Flag the gases at room temperature"
    assert pupil.banner.detail.startswith("Recall")


@pytest.mark.parametrize("key", ["F2", "Shift+F2"])
def test_new_and_restart_begin_the_quest_afresh_and_can_be_taken_back(pupil, key):
    pupil.open("O", "B")
    pupil.keys(key)
    assert (pupil.phase, pupil.banner.title) == (Phase.IDLE, "Flag the metalloids")
    assert "mistake" not in pupil.banner.detail
    pupil.keys("Ctrl+Z")
    assert (pupil.symbol("B"), pupil.banner.badge) == ("F", "")


def test_a_level_leaves_the_study_and_resume_comes_back_to_it(pupil):
    pupil.open("O", "B")
    pupil.wait(11)
    pupil.menu("Game", "Expert")
    assert pupil.session.game.setup.mode == "classic"
    assert (pupil.level, pupil.app.bar.mines_left.toolTip()) == ("Expert", "Mines left")
    assert pupil.context.side_panel.dock.isHidden()
    assert pupil.board.accessibleName() == "Minefield"
    pupil.click(8, 15)
    assert pupil.moves() == ["Open row 9, column 16"]
    assert pupil.announced[-1].endswith("cells opened")
    pupil.menu("Game", "Resume", "The periodic table – Flag the metalloids")
    pupil.keys("P")
    assert pupil.card()[:2] == ["Boron", "You opened this, but it is a target."]
    assert not pupil.context.actions["expert"].isChecked()


def test_a_quest_comes_back_paused_at_the_next_launch_with_its_mistakes(enrol, pupil):
    pupil.open("O", "B")
    view = pupil.view()
    pupil.quit()
    again = enrol()
    assert again.phase is Phase.PAUSED
    again.keys("P")
    assert (again.view(), again.moves()) == (view, ["Open O", "B: a target!"])
    (entry,) = again.context.games.library.database.read(history.everything)
    assert (entry.summary.mistakes, entry.summary.assisted) == (1, False)


def test_a_press_on_the_map_around_the_board_ends_a_pause(pupil):
    pupil.open("O")
    pupil.keys("P")
    frame = pupil.context.board
    QTest.mouseClick(frame, LEFT, pos=frame.veil.covers.bottomLeft() + QPoint(5, -5))
    assert pupil.phase is Phase.PLAYING


def test_a_closed_card_is_offered_by_the_banner(pupil):
    press_button(pupil.context.side_panel.dock, "Close the panel")
    pupil.open("O")
    press_button(pupil.context.banner, "Show Card")
    assert pupil.card()[0] == "Oxygen"


def test_a_shipped_deck_follows_a_change_of_language_and_keeps_its_best_result(enrol):
    pupil = enrol().begin(EUROPE, "landlocked")
    pupil.open("France", "Austria")
    pupil.context.preferences.change(language="zh_CN")
    settle()
    assert pupil.card()[:2] == ["奥地利", "你翻开了它，但它是目标。"]
    assert pupil.moves() == ["翻开 挪威", "翻开 法国", "奥地利：踩中目标！"]
    pupil.finish()
    assert pupil.banner.detail == "0.00 秒  ·  1 次失误  ·  误翻开：奥地利"
    pupil.keys("Ctrl+K")
    assert (
        pupil.dialog()
        .quests.currentItem()
        .text(2)
        .startswith(f"{len(pupil.targets) - 1}/{len(pupil.targets)}")
    )
    pupil.answer("取消")
