"""Hints, through the real window and a real worker."""

import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.board.painting.area import Block
from tests.knowledge.playing import study_on
from tests.player import press_button
from tests.standings import is_assisted

from .coaching import BOARD, ask, finish, logged, page, page_words, spoken


def answer(player):
    ask(player, "H")
    press_button(page(player), "Answer")


@pytest.fixture
def chain(launch):
    """Return a player whose only safe move rests on a mine that is not flagged."""
    player = launch(layout=["..*..*..."])
    player.click(0, 0)
    player.click(0, 3)
    assert player.view() == ["01U1UUUUU"]
    return player


def test_a_hint_tells_where_then_the_clues_then_the_unflagged_mine_then_the_cell(chain):
    ask(chain, "H")
    assert "There is a safe move.\nLook inside the outline." in page_words(chain)
    assert chain.announced[-1].endswith("rows 1 to 1, columns 3 to 7.")
    assert spoken(chain.board, 0, 3).endswith("inside the hint’s outline")
    clue, safe = chain.picture(0, 1), chain.picture(0, 4)
    ask(chain, "H")
    assert "Look at the 2 ringed numbers." in page_words(chain)
    assert spoken(chain.board, 0, 4) == "Row 1, column 5, covered"
    assert chain.picture(0, 1) != clue
    ask(chain, "H")
    assert "The ringed 1 touches only one covered cell, so that cell is a mine." in page_words(chain)
    assert spoken(chain.board, 0, 2).endswith("hint: must be a mine")
    assert chain.announced[-1].endswith("so that cell is a mine. Mine: row 1, column 3.")
    ask(chain, "H")
    assert "The ticked cell is safe.\nThe ringed 1 already touches its one mine" in page_words(chain)
    assert chain.announced[-1].startswith("Pattern: Satisfied number. The cell at row 1, column 5 is safe.")
    assert "The 1 at row 1, column 4 already touches" in chain.announced[-1]
    assert chain.picture(0, 4) != safe
    assert chain.board.cursor_cell == (0, 4)


def test_a_hint_makes_the_game_assisted_at_once_and_is_logged_once(player):
    assert not player.banner.badge
    ask(player, "H")
    assert player.banner.badge == "Assisted"
    ask(player, "H", "H")
    assert logged(player, Kind.HINT) == 1


def test_the_advice_to_open_any_cell_is_no_help(launch):
    player = launch()
    ask(player, "H")
    assert "The first one is always safe." in page_words(player)
    assert not is_assisted(player.session.game)


def test_a_no_guess_game_is_won_with_h_and_enter_alone(launch):
    player = launch("--level", "beginner", "--no-guess", "--seed", 2)
    ask(player, "Return")
    player.activate()  # a slow deal shows a dialog, and offscreen nothing hands the focus back
    hints = player.app.parts.coach.hints
    while player.phase is Phase.PLAYING:
        left = player.session.state.safe_left
        ask(player, "H")
        while hints.index < hints.count - 1:
            player.keys("H")
        player.keys("Return")
        assert player.session.state.safe_left < left
    assert player.phase is Phase.VICTORY
    assert not player.context.actions["hint"].isEnabled()


def test_a_wrong_flag_is_pointed_out_and_forgotten_when_it_is_removed(launch):
    player = launch(layout=["*.....", "......", ".....*", "*....."])
    player.flag(0, 3)
    player.click(1, 3)
    ask(player, "H")
    assert "One of your flags is wrong." in page_words(player)
    press_button(page(player), "Answer")
    assert "The crossed flag is wrong" in page_words(player)
    assert "The flag at row 1, column 4 is wrong" in player.announced[-1]
    player.flag(0, 3)
    assert "wrong" not in page_words(player)


def test_when_nothing_is_provable_the_best_guess_comes_with_its_odds(launch):
    player = launch(layout=["*.", ".."])
    player.click(1, 1)
    ask(player, "H")
    assert "No cell can be proved safe" in page_words(player)
    assert "The best guess is marked “?”: risk 33 %" in page_words(player)
    assert "column 2: risk 33 %" in player.announced[-1]
    assert logged(player, Kind.HINT) == 1


def test_a_hint_survives_flagging_its_mine_but_not_opening_a_cell(chain):
    ask(chain, "H", "H", "H")
    chain.flag(0, 2)
    assert "so that cell is a mine" in page_words(chain)
    press_button(page(chain), "Back")
    assert "ringed numbers" in page_words(chain)
    chain.click(0, 4)
    assert "Press H for a hint" in page_words(chain)
    assert "hint" not in spoken(chain.board, 0, 1)


def test_a_pause_hides_the_hint_until_play_goes_on(chain):
    ask(chain, "H", "H", "H")
    chain.keys("P", "H")
    assert "mine." not in page_words(chain)
    assert spoken(chain.board, 0, 2) == "Row 1, column 3, covered"
    chain.keys("P")
    assert spoken(chain.board, 0, 2).endswith("must be a mine")


@pytest.mark.parametrize("presses", [1, 2], ids=["still loading", "being worked out"])
def test_a_hint_on_its_way_is_dropped_by_a_move_and_counts_for_nothing(player, presses):
    for _ in range(presses):
        player.context.actions["hint"].trigger()
    player.context.actions["undo"].trigger()
    finish(player)
    assert "Press H for a hint" in page_words(player)
    assert logged(player, Kind.HINT) == 0


def test_a_slow_hint_shows_progress_and_can_be_cancelled(tangled, monkeypatch):
    monkeypatch.setattr("minesweeper_qt.session.jobs.SLOW_AFTER_MS", 0)
    tangled.keys("H")
    tangled.qtbot.waitUntil(lambda: "Looking for a safe move…" in page_words(tangled))
    process = tangled.process()
    press_button(page(tangled), "Cancel")
    assert not process.is_alive()
    assert "Press H for a hint" in page_words(tangled)
    assert logged(tangled, Kind.HINT) == 0


def test_hints_go_on_after_their_worker_is_killed_and_it_ends_with_the_window(player):
    ask(player, "H")
    player.process().kill()
    player.click(3, 0)
    ask(player, "H")
    assert "There is a safe move." in page_words(player)
    process = player.process()
    player.quit()
    assert not process.is_alive()


def test_on_a_large_board_the_hint_is_brought_outlined_and_the_cells_keep_their_size(launch):
    player = launch("--size", "300x300", "--mines", 15000, "--seed", 1)
    player.keys("Ctrl+End", "Return", "Ctrl+Home", "Ctrl+0")
    board, size = player.board, player.board.cell_size
    ask(player, *["H"] * 12)
    assert min(board.cursor_cell) > 200
    assert board.viewport().rect().contains(board.rect_of(Block.at(*board.cursor_cell)))
    assert board.cell_size == size < 12
    assert "outline" in spoken(board, board.cursor_cell[0] - 2, board.cursor_cell[1] - 2)


def test_the_buttons_work_from_the_keyboard_and_hand_the_keys_back(player):
    ask(player, "H")
    page(player)
    player.keys("F6")
    for _ in range(5):
        if getattr(player.window.focusWidget(), "text", str)() != "Answer":
            player.keys("Tab")
    player.keys("Space")
    assert "is safe." in page_words(player)
    assert player.window.focusWidget() is player.board


def test_a_hint_is_given_in_the_banner_and_nothing_moves(launch):
    player = launch("--level", "expert", "--seed", 1)
    player.click(8, 15)
    before = player.window.geometry(), player.board.geometry()
    press_button(player.context.banner, "Hint")
    finish(player)
    assert player.banner[:2] == (
        f"Hint 1 of {player.app.parts.coach.hints.count}",
        "There is a safe move. Look inside the outline.",
    )
    press_button(player.context.banner, "Next")
    assert "ringed" in player.banner.detail
    press_button(player.context.banner, "Back")
    ask(player, "O")
    assert player.banner.title.startswith("Hint 1 of")
    assert (player.window.geometry(), player.board.geometry()) == before


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_long_reason_is_read_whole_in_the_narrowest_banner(launch, language):
    player = launch(layout=[".....", ".....", ".....", ".*.*."], language=language)
    player.click(0, 0)
    ask(player, "H")
    hints, read = player.app.parts.coach.hints, {}
    for _ in range(20):
        assert player.context.banner.fits(player.banner.detail)
        read.setdefault(hints.stage.title + hints.stage.text, {})[player.banner.detail] = None
        player.keys("H")
    assert len(read) > 2
    assert all("".join(pages).replace(" ", "") == whole.replace(" ", "") for whole, pages in read.items())


def test_the_first_hint_in_a_ranked_game_warns_once(launch):
    player = launch(hint_warned=False)
    player.deal(BOARD, 0, 0)
    ask(player, "H")
    assert ("sets no record" in player.banner.detail, is_assisted(player.session.game)) == (True, False)
    press_button(player.context.banner, "Hint Anyway")
    finish(player)
    assert is_assisted(player.session.game)
    player.deal(BOARD, 0, 0)
    ask(player, "H")
    assert is_assisted(player.session.game)


def test_a_hint_follows_a_change_of_language(chain):
    ask(chain, "H", "H", "H")
    chain.context.preferences.change(language="zh_CN")
    chain.qtbot.waitUntil(lambda: "圈出的“1”周围只有 1 个未翻开的格子" in page_words(chain))
    chain.context.preferences.change(language="en")


def test_a_knowledge_map_has_no_hints_or_probabilities(player):
    ask(player, "O")
    player.context.games.start(setup_of(study_on("abC", "def")))
    assert not player.context.actions["hint"].isEnabled()
    assert not player.context.actions["probabilities"].isEnabled()
    assert player.context.side_panel.showing.title == "Card"
    player.keys("Ctrl+1")
    assert [page.title for page in player.context.side_panel.dock.pages] == ["Moves", "Coach"]


def test_an_ordinary_start_loads_neither_the_solver_nor_multiprocessing(tmp_path):
    script = (
        "import sys; from PySide6.QtWidgets import QApplication;"
        "from minesweeper_qt.app import create_window;"
        "app = QApplication([]); window = create_window(['--data-dir', sys.argv[1]]); window.show();"
        "print({'multiprocessing', 'minesweeper_qt.solver'} & set(sys.modules))"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=root, text=True) == "set()\n"


def test_a_notice_hides_neither_the_warning_nor_the_hint(launch):
    player = launch(hint_warned=False)
    player.deal(BOARD, 0, 0)
    player.context.banner.notify("Something else")
    for title in "Take a hint?", "Hint 1 of":
        ask(player, "H")
        assert player.context.banner.shown.title.startswith(title)
