"""Hints name their pattern and lead to its lesson; a guess comes with its figures."""

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.solver import PatternName
from minesweeper_qt.solver.advice.next_move import advise, judge
from minesweeper_qt.ui.actions.actions import plain_text
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.pattern_text import pattern_idea, pattern_title
from minesweeper_qt.ui.proofs.stages import odds_stage, stage_count, stage_of
from tests.player import press_button

from .coaching import ask, page, page_words, spoken, words

WALL = [".....", ".....", ".....", ".*.*."]  # under 1 1 2 1 1


def last_stage(rows, mines, stakes=Stakes.REAL):
    position = StaticPosition(tuple(rows), mines)
    advice = advise(position, (0, 0))
    return stage_of(advice, stage_count(advice) - 1, position, stakes)


def buttons(player):
    return {plain_text(action.text()): action.isEnabled() for action in player.banner.actions}


@pytest.fixture
def at_a_wall(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.lessons = []
    player.context.requests.open_lesson.connect(player.lessons.append)
    return player


def test_the_hint_for_a_1_2_1_names_it_at_once_and_explains_it_in_one_sentence(at_a_wall):
    player, read = at_a_wall, []
    for _ in range(3):
        ask(player, "H")
        assert "Pattern: 1-2-1" in words(player.context.banner)
        assert player.announced[-1].startswith("Pattern: 1-2-1. ")
        read.append(player.banner.detail)
    assert read[1:] == [
        "Look at the 3 ringed numbers. They make a 1-2-1. Where must the mines be?",
        "The ticked cells are safe. Each 1 can take only one of the 2’s mines, so the mines face the 1s.",
    ]
    assert (player.banner.title, buttons(player)["Next"]) == ("Hint 3 of 3", False)
    assert "Pattern: 1-2-1\nThe ticked cells are safe." in page_words(player)
    press_button(page(player), "Lesson")
    assert player.lessons == ["1-2-1"]


def test_the_lesson_is_reached_by_keyboard(at_a_wall):
    player = at_a_wall
    ask(player, "H")
    player.keys("F6")
    for _ in range(6):
        if getattr(player.window.focusWidget(), "text", str)() != "Lesson":
            player.keys("Tab")
    assert "the mines of a 1-2-1 face the 1s" in player.window.focusWidget().accessibleDescription()
    player.keys("Return")
    assert player.lessons == ["1-2-1"]


def test_a_link_that_goes_hands_the_keys_back_to_the_board(at_a_wall):
    player = at_a_wall
    ask(player, "H")
    player.context.banner.findChild(QPushButton, "link").setFocus()
    player.keys("Ctrl+Z")
    assert "Pattern" not in words(player.context.banner)
    assert player.window.focusWidget() is player.board


@pytest.fixture
def _wide_text(qapp):
    """In some systems' fonts the longest stage fits the banner whole."""
    usual, wide = qapp.font(), qapp.font()
    wide.setWordSpacing(6)
    qapp.setFont(wide)
    yield
    qapp.setFont(usual)


@pytest.mark.usefixtures("_wide_text")
def test_the_rest_of_a_long_last_stage_is_more_and_never_next(launch):
    player = launch(layout=[".*...", ".....", "....*"])
    player.click(0, 0)
    ask(player, "H")
    assert buttons(player) == {"Legend": True, "Back": False, "More": True}
    ask(player, "H", "H", "H")
    assert buttons(player) == {"Legend": True, "Back": True, "Next": False}


def test_a_guess_comes_with_its_progress_and_its_runners_up_on_the_board(launch):
    player = launch(layout=[".*...", ".....", "....*"])
    player.click(0, 0)
    ask(player, "H")
    stage = player.app.parts.coach.hints.stage
    assert stage.text.count("risk 9 %") == stage.text.count("progress ") == 3
    cells = {mark: cell for cell, mark in stage.marks.items()}
    assert spoken(player.board, *cells[Mark.RUNNER_UP_A]).endswith("the second-best guess")
    pictures = [player.picture(*cell) for cell in [*cells.values(), (1, 1)]]  # they own their bits
    assert len({bytes(picture.constBits()) for picture in pictures}) == 4
    assert "Runner-up row " in player.announced[-1]


@pytest.mark.parametrize(
    ("rows", "mines", "text"),
    [
        (["UUUU", "11--"], 2, "A needs one mine, in the striped cells. That satisfies B."),
        (["UUUU", "22--", "F1--"], 3, "A needs one more mine, in the striped cells. That satisfies B."),
        (
            ["UUUUU", "-12--"],
            3,
            "A needs 2 mines, and B allows only 1 in the striped cells. So A’s other cell is a mine. "
            "The stripes then satisfy B.",
        ),
    ],
)
def test_a_pair_of_numbers_is_explained_by_its_marks(rows, mines, text):
    stage = last_stage(rows, mines)
    assert (stage.text, len(stage.pair), Mark.SHARED in stage.marks.values()) == (text, 2, True)


def test_the_outline_takes_in_the_pattern_that_is_named():
    position = StaticPosition(("UUUUUUUU", "121-----"), 3)
    outline = stage_of(advise(position, (0, 7)), 0, position).outline
    assert all(outline.holds(*cell) for cell in [(0, 3), (1, 0), (1, 2)])


def test_known_mines_are_subtracted_in_so_many_words():
    stage = last_stage(["UUUUU", "-232-", "-1F1-"], 3)
    assert stage.text.startswith("Less its known mines, 2-3-2 is 1-2-1. Each 1")


def test_a_real_50_50_is_called_one_and_a_mere_even_chance_is_not():
    stage = last_stage(["U1", "U1"], 1)
    assert (stage.pattern, stage.title) == ("50/50", "This is a real 50/50: no number will ever decide it.")
    assert stage.marks == {(0, 0): Mark.GUESS, (1, 0): Mark.FIFTY_FIFTY}
    assert odds_stage(judge(StaticPosition(("U1", "U1"), 1), (1, 0))).title == stage.title
    assert "50/50" not in last_stage(["U1", "U1", "U-", "U-"], 2).speech()


def test_a_hint_takes_a_real_50_50_before_a_safer_cell_and_says_why():
    stage = last_stage(["UUUF2", "UUFF2", "UUF41", "13F20", "01110"], 7)
    assert stage.focus in [(2, 0), (2, 1)]
    assert stage.text.startswith("Take a real 50/50 first: it must be guessed anyway")
    assert "your chance to win is 50 %." in stage.text


def test_a_50_50_whose_number_can_tell_nothing_promises_nothing():
    text = last_stage(["U1-1U", "U1-1U"], 2).text
    assert text.startswith("Waiting cannot help")
    assert "spare" not in text


def test_a_hint_in_the_endgame_gives_each_guess_its_chance_to_win():
    position = ["UF10", "U210", "U210", "UF31", "UFF1"], 6
    text = last_stage(*position).text
    assert "your chance to win is 67 %." in text
    assert "A: risk 33 %, progress 67 %, chance to win 67 %. Runner-up B: " in text
    assert "to win" not in last_stage(*position, Stakes.FAIR).speech()
    assert "to win" not in last_stage(["1" + "U" * 11, *["U" * 12] * 8], 12).speech()


@pytest.mark.parametrize("stakes", [stakes for stakes in Stakes if stakes is not Stakes.REAL])
def test_a_free_guess_has_no_risk_and_its_progress_takes_it_as_safe(stakes):
    assert "chance of progress 50 %" in last_stage(["U1", "U1"], 1).text
    assert last_stage(["U1", "U1"], 1, stakes).text.endswith("Its chance of progress is 100 %.")
    stage = last_stage(["1UUU", "UUUU"], 2, stakes)
    assert "risk" not in stage.speech()
    assert list(stage.marks.values()) == [Mark.GUESS]


def test_every_pattern_has_its_own_title_and_idea_in_both_languages(launch):
    english = set(map(pattern_idea, PatternName))
    player = launch(language="zh_CN")
    assert len(english | set(map(pattern_idea, PatternName))) == 2 * len(PatternName)
    assert len(set(map(pattern_title, PatternName))) == len(PatternName)
    player.context.preferences.change(language="en")


def test_every_pattern_has_a_lesson_to_link_to(launch):
    player = launch()
    link = LessonLink(player.context.requests, player.window)
    for name in PatternName:
        link.line_for(name)
        link.trigger()
        assert player.window.findChild(QWidget, "train").page.isVisible()
