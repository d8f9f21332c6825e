"""The loss banner's verdict, and the review that it leads to."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from minesweeper_qt.core import Phase, new_game, open_cell
from minesweeper_qt.records.record import new_id
from minesweeper_qt.solver.deduction import Rule
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from tests.player import press_button, settle

from .viewer import COIN_TOSS, WALL, Viewer

# Below the wall, whose safe cells can be proved, are two rows that no number touches.
DEEP = [*WALL, ".....", "*...."]
NAMED = "Pattern: 1-2-1. "
RINGS = dict.fromkeys([(2, 1), (2, 2), (2, 3)], Mark.CLUE)  # the wall's 1-2-1
# Opening the top left shows only a 1.
CORNER = [".*...", ".....", "....*"]


def verdict(player):
    """Wait for the banner's sentence, and return it."""
    player.qtbot.waitUntil(lambda: "\n" in player.banner.detail)
    sentence, figures = player.banner.detail.split("\n")
    assert "%" in figures
    assert " %" not in sentence  # a line never ends between a figure and its sign
    return sentence.replace("\N{NO-BREAK SPACE}", " ")


def marks(player):
    overlays = [each for each in player.board.overlays if isinstance(each, MarksOverlay)]
    return {cell: mark for overlay in overlays for cell, mark in overlay.marks.items()}


def guess_needlessly(player):
    player.deal(DEEP, 0, 0)
    player.wait(4)
    player.click(5, 0)
    return player


def test_a_poor_guess_is_told_with_the_better_cell_and_why(launch):
    player = launch(layout=CORNER)
    player.click(0, 0)
    player.click(0, 1)
    why = "The open field, away from the numbers, is safer here."
    told = "A poor guess: its chance to win was 64 %, against 91 % for the cell"
    assert verdict(player) == f"{told} marked “?”. {why}"
    (((row, col), mark),) = marks(player).items()
    assert (player.announced[-1], mark) == (f"{told} at row {row + 1}, column {col + 1}. {why}", Mark.GUESS)
    assert offers(player) == ["Lesson", "Practise this"]
    press_button(player.context.banner, "Lesson")
    assert player.window.findChild(QWidget, "train").page.lesson == "odds"


def test_a_loss_in_the_first_second_is_judged_but_offers_no_puzzle(launch):
    player = launch(layout=CORNER)
    player.click(0, 0)
    player.wait(0.2)
    player.click(0, 1)
    assert verdict(player).startswith("A poor guess")
    assert offers(player) == ["Lesson"]


def test_a_needless_guess_marks_the_safe_cell_and_speaks_its_place(launch):
    player = guess_needlessly(launch())
    assert verdict(player) == "A needless guess with a risk of 10 %: the ticked cell was provably safe."
    assert (
        player.announced[-1]
        == NAMED + "A needless guess with a risk of 10 %: row 4, column 1 was provably safe."
    )
    assert marks(player) == RINGS | {(3, 0): Mark.SAFE}
    assert player.picture(3, 0) != player.picture(3, 2)


@pytest.mark.parametrize("key", ["Ctrl+Z", "F2"])
def test_the_mark_goes_with_the_loss(launch, key):
    player = guess_needlessly(launch())
    verdict(player)
    player.keys(key)
    assert marks(player) == {}
    assert player.picture(3, 0) == player.picture(3, 2)


def test_redoing_a_loss_brings_its_mark_back(launch):
    player = guess_needlessly(launch())
    verdict(player)
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert marks(player) == RINGS | {(3, 0): Mark.SAFE}


def test_a_safe_cell_that_is_out_of_sight_is_scrolled_to(launch):
    player = launch(layout=[*WALL, *["....."] * 195, "*...."])
    player.click(0, 0)
    player.keys("Ctrl+End", "Home", "Return")
    verdict(player)
    (cell,) = marks(player).keys() - RINGS.keys()
    assert player.board.viewport().rect().contains(player.rect(*cell))


def test_no_safe_cell_is_given_away_when_only_the_hit_mine_shows(launch):
    player = guess_needlessly(launch(only_hit_mine=True))
    assert verdict(player) == "A needless guess with a risk of 10 %: another cell was provably safe."
    assert (player.announced[-1], marks(player)) == (NAMED + verdict(player), {})
    player.context.preferences.change(only_hit_mine=False)
    assert marks(player) == RINGS | {(3, 0): Mark.SAFE}
    player.context.preferences.change(only_hit_mine=True)
    assert marks(player) == {}


def test_a_chord_on_a_wrong_flag_is_told_as_one(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.flag(3, 0)
    player.click(2, 0)
    assert verdict(player) == "A chord on the ringed flag, which was wrong, with a risk of 100 %."
    assert (
        player.announced[-1] == NAMED + "A chord on the wrong flag at row 4, column 1, with a risk of 100 %."
    )
    assert marks(player) == RINGS | {(3, 0): Mark.WRONG_FLAG}
    assert player.banner.title.startswith("A wrong flag")


def test_a_large_board_gets_its_verdict_from_the_background(launch):
    player = launch(layout=[".*" + "." * 68] + ["." * 70] * 69)
    player.click(5, 5)
    player.click(0, 1)
    assert verdict(player) == "The ringed number proved that cell a mine."


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_banner_is_never_clipped(launch, language):
    player = guess_needlessly(launch(language=language))
    verdict(player)
    for width in range(1200, 440, -40):
        player.window.resize(width, 500)
        settle()
        (label,) = [each for each in player.context.banner.findChildren(QLabel) if each.wordWrap()]
        assert label.heightForWidth(label.width()) <= label.height(), width


def test_the_banner_leads_to_the_fatal_move_with_its_reason_and_a_second_try(launch):
    player = guess_needlessly(launch())
    press_button(player.context.banner, "Review")
    viewer = Viewer(player)
    assert viewer.items() == ["4.00 s  ·  Hesitated for 4.00 s", "4.00 s  ·  Needless guess  ·  1-2-1"]
    assert viewer.panel.status.text() == "1 safe move, 0 forced guesses, 1 mistake"
    assert viewer.view()[3:] == ["UUUUU"] * 3
    assert viewer.window.board.move_ring.ring == ((5, 0), True)
    assert viewer.marks() == {(3, 0): Mark.SAFE}
    assert "the ticked cell was provably safe" in viewer.words()
    assert "row 4, column 1 was provably safe" in viewer.announced[-1]
    viewer.press("Try Again from Here")
    assert (player.view()[3:], player.phase) == (["UUUUU"] * 3, Phase.PLAYING)
    assert (player.banner.badge, player.session.clock_ms()) == ("Practice", 4000)


def test_markers_and_keys_go_to_the_review_items_even_of_a_loss_that_was_undone(launch):
    player = guess_needlessly(launch())
    player.keys("Ctrl+Z")
    player.win()
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    viewer.click_marker(1)
    assert viewer.words().startswith("Needless guess: ")
    viewer.keys("PgUp")
    assert viewer.words().startswith("Hesitated for 4.00 s: ")
    viewer.keys("Right")
    assert (viewer.view()[5][0], viewer.marks()) == ("X", {})
    viewer.keys("End")
    assert viewer.words() == "Cleared the board: This move was sure to be safe."


def review(player):
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    return viewer


def test_a_proof_points_at_marks_and_is_spoken_with_places(launch):
    viewer = review(guess_needlessly(launch()))
    viewer.press("Next")
    assert viewer.words().startswith("So every ticked cell was safe.: Each 1 can take only one of")
    assert list(viewer.marks().values()).count(Mark.CLUE) == 3
    assert viewer.marks()[3, 0] is Mark.SAFE
    assert "Safe: row 4, column 1" in viewer.announced[-1]


def test_a_run_of_single_numbers_is_one_step_of_a_proof(launch):
    player = launch(layout=[".*..*....*"])
    for col in 0, 2, 4:
        player.click(0, col)
    viewer = review(player)
    assert viewer.window.commentary.progress.text() == "Proof: 1 step"
    viewer.press("Next")
    assert viewer.marks() == {(0, 1): Mark.KNOWN_MINE, (0, 2): Mark.CLUE, (0, 3): Mark.SAFE}


def test_next_and_back_step_through_a_proof_on_the_board(launch):
    player = launch()
    player.deal([".....*", "......", "....*.", "....*.", "*.*.*."], 0, 0)
    player.click(4, 4)
    viewer = review(player)
    commentary, verdict_words, verdict_marks = viewer.window.commentary, viewer.words(), viewer.marks()
    assert (commentary.progress.text(), commentary.back.isEnabled()) == ("Proof: 2 steps", False)
    viewer.press("Next")
    assert commentary.progress.text() == "Step 1 of 2"
    assert viewer.heading() == "On the way: what single numbers show."
    assert viewer.marks() == {(1, 3): Mark.CLUE, (2, 4): Mark.MINE, (2, 3): Mark.CLUE, (3, 4): Mark.MINE}
    viewer.keys("H", "H")
    assert (viewer.heading(), viewer.marks()[4, 4]) == ("So that cell was a mine.", Mark.MINE)
    assert not commentary.next.isEnabled()
    viewer.press("Back")
    viewer.keys("Shift+H")
    assert (viewer.words(), viewer.marks()) == (verdict_words, verdict_marks)
    viewer.keys("Right")
    assert not commentary.next.isVisible()


def test_a_proof_ends_at_the_mine_that_was_opened(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.click(3, 1)
    viewer = review(player)
    viewer.keys("H")
    assert (viewer.heading(), viewer.marks()[3, 1]) == ("So that cell was a mine.", Mark.MINE)


def test_a_proof_ends_at_the_wrong_flag(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.flag(3, 0)
    player.click(2, 0)
    viewer = review(player)
    viewer.keys(*"HHHHH")
    assert (viewer.heading(), viewer.marks()[3, 0]) == ("So the crossed flag was wrong.", Mark.WRONG_FLAG)


def test_a_poor_guess_marks_the_better_cell_and_has_no_proof(launch):
    player = launch(layout=CORNER)
    player.click(0, 0)
    player.click(0, 1)
    viewer = review(player)
    assert viewer.words().endswith("is safer here. The guess hit a mine.")
    assert list(viewer.marks().values()) == [Mark.GUESS]
    assert not viewer.window.commentary.next.isVisible()


def test_no_words_on_show_name_a_row_or_a_column(launch):
    """Careless games on small, dense boards need every kind of deduction."""
    player, rules = launch(), set()
    for seed in range(12):
        player.deal(open_cell(new_game(6, 5, 7, seed), 0, 0).layout(), 0, 0)
        state = player.session.state
        for row, col in product(range(5), range(6)):
            if state.layout()[row][col] == "." and player.session.state.cells[row][col] == "U":
                player.wait(1 + row)
                player.click(row, col)
        viewer = review(player)
        viewer.keys("Home")
        for item in viewer.panel.model.items:
            rules |= {step.rule for step in item.what.steps}
            for key in "PgDown", *"H" * len(item.what.steps):
                viewer.keys(key)
                assert "column" not in viewer.words()
        viewer.keys("Esc")
        player.activate()
    assert rules == set(Rule)


def test_the_figures_say_that_they_leave_out_the_fatal_move(launch):
    player = guess_needlessly(launch())
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    moment = viewer.window.figures.moment
    assert (moment.text(), viewer.figures()["Clicks"]) == ("Just before the move that hit a mine", "1")
    viewer.keys("PgUp")
    assert moment.text() == "Just before the move"
    viewer.keys("End")
    assert (moment.text(), viewer.figures()["Clicks"]) == ("After the last move", "2")
    viewer.keys("Home")
    assert moment.text() == "At this moment"


def test_a_mine_that_could_be_proved_has_its_pattern_named_and_its_numbers_ringed(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.click(3, 1)
    assert verdict(player) == "The 3 ringed numbers proved that cell a mine."
    assert (player.banner.lead, marks(player)) == ("Pattern: 1-2-1", RINGS)
    assert player.announced[-1].startswith(NAMED + "That cell could be proved to be a mine. Look at: row 3")
    viewer = review(player)
    assert viewer.marks() == RINGS
    assert viewer.window.board.move_ring.ring == ((3, 1), True)
    assert viewer.announced[-1].startswith("Pattern: 1-2-1.\nThat cell could be proved to be a mine.")


def test_the_banner_and_the_review_lead_to_the_lesson(launch):
    player, lessons = guess_needlessly(launch()), []
    player.context.requests.open_lesson.connect(lessons.append)
    verdict(player)
    press_button(player.context.banner, "Lesson")
    player.activate()
    press_button(review(player).window.commentary, "Lesson")
    assert lessons == ["1-2-1", "1-2-1"]


@pytest.mark.parametrize("by_chord", [False, True])
def test_a_loss_to_a_real_50_50_is_called_one(launch, by_chord):
    player = launch(layout=COIN_TOSS)
    player.click(0, 0)
    if by_chord:
        player.flag(1, 2)
    player.click(0, 1 if by_chord else 2)
    assert verdict(player) == "A real 50/50: no number could ever have decided it."
    assert player.banner.lead == "Pattern: 50/50"
    assert marks(player) == {(1, 2): Mark.WRONG_FLAG if by_chord else Mark.FIFTY_FIFTY}
    assert review(player).words().count("A real 50/50") == 1


def offers(player):
    verdict(player)
    return [link.text() for link in player.banner.links]


def test_a_loss_by_a_mistake_leads_to_its_puzzle(launch):
    player, games = guess_needlessly(launch()), []
    player.context.requests.practise_game.connect(games.append)
    assert offers(player) == ["Lesson", "Practise this"]
    press_button(player.context.banner, "Practise this")
    assert games == [player.session.game.id]
    assert player.window.findChild(QWidget, "train").isVisible()


def test_a_loss_that_came_in_a_file_offers_no_puzzle(launch):
    player = guess_needlessly(launch())
    record = replace(player.session.game.record(), id=new_id())
    for _ in player.context.games.open_save(record, may_cost_rank=False):
        pass
    assert player.session.game.is_copy
    assert offers(player) == ["Lesson"]


@pytest.mark.parametrize(
    ("layout", "flags", "fatal", "links"),
    [
        (CORNER, [], (2, 4), []),
        (COIN_TOSS, [(1, 2)], (0, 1), ["Lesson"]),
        (COIN_TOSS, [], (0, 2), ["Lesson"]),
    ],
    ids=["a forced guess", "a chord on a flag that was a forced guess", "a 50/50"],
)
def test_a_loss_that_could_not_be_helped_offers_no_practice(launch, layout, flags, fatal, links):
    player = launch(layout=layout)
    player.click(0, 0)
    for cell in flags:
        player.flag(*cell)
    player.click(*fatal)
    assert offers(player) == links


def test_the_proof_of_a_loss_by_a_chain_is_walked_through(launch):
    player = launch(layout=[".*.*.*", "-.-.--"])
    for col in 0, 2, 4, 5:
        player.click(0, col)
    viewer, seen = review(player), []
    assert viewer.window.commentary.progress.text() == "Proof: 5 steps"
    for _ in range(5):
        viewer.keys("H")
        seen.append(viewer.marks()[0, 5])
    assert seen == [*[Mark.IF_SAFE] * 4, Mark.MINE]
    assert viewer.words() == "So that cell was a mine.: Leaving that cell safe leads to something impossible."
