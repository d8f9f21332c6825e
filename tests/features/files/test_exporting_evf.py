"""A game played through the real window, exported for other programs."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from minesweeper_qt.cli import main
from minesweeper_qt.records.pointer.path import PointerPath
from tests.features.replay.viewer import Viewer
from tests.formats import samples
from tests.formats.replays.marks import needs_toollib
from tests.formats.replays.toollib_peer import our_game, seen_by_toollib
from tests.player import LEFT, RIGHT, press_button


def open_dialog(player):
    dialog = player.dialog()
    press_button(dialog, "Replay")
    dialog.findChild(QComboBox).setCurrentText("Metasweeper replay (.evf)")
    return dialog


def play_every_way(player):
    """Win by flags, both kinds of chord, a click that slides off the board, and the keyboard."""
    player.click(4, 4)
    state = player.session.state
    cells = [(row, col) for row in range(state.height) for col in range(state.width)]
    player.press(4, 4)
    player.release(4, -1)
    for turn, (row, col) in enumerate(cells):
        player.time.advance(0.07)
        player.hover(row, col)
        if player.phase.is_over:
            break
        if state.layout()[row][col] == "*":
            player.flag(row, col)
        elif player.session.state.cells[row][col] == "U" and turn % 3:
            player.click(row, col)
        elif player.session.state.cells[row][col] == "U":
            player.board.set_cursor((row, col), shown=True)
            player.keys("Return")
        elif turn % 5 < 2:
            buttons = (LEFT, RIGHT)[: 1 + turn % 5]
            for button in buttons:
                player.press(row, col, button)
            player.time.advance(0.04)
            for button in buttons:
                player.release(row, col, button)


@needs_toollib
def test_toollib_reads_the_same_game_from_the_dialog_and_from_convert(launch, tmp_path, monkeypatch):
    player = launch("--level", "beginner9", "--seed", "5")
    play_every_way(player)
    for name in "four.evf", "three.evf":
        player.menu("Game", "Export")
        dialog = open_dialog(player)
        if name == "four.evf":
            QTest.keyClicks(dialog.findChild(QLineEdit), "My Name")  # which is remembered
        else:
            press_button(dialog, "Version 3, for older programs")
        player.answer("Export")
        player.choose_file(tmp_path / name)
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "saved.msqt")
    monkeypatch.chdir(tmp_path)
    assert main(["convert", "saved.msqt", "--to", "evf", "--evf-version", "3", "--player", "My Name"]) == 0
    files = [(tmp_path / f"{name}.evf").read_bytes() for name in ("four", "three", "saved")]
    game = our_game(player.session.game.record())
    assert ([data[0] for data in files], game.result, min(game.clicks) > 3) == ([4, 3, 3], "won", True)
    length = PointerPath(player.session.game.path).length(player.session.game.setup.size, 0, game.time_ms)
    for data, seen in zip(files, seen_by_toollib(files, tmp_path), strict=True):
        assert (seen.game, seen.player, seen.path) == (game, "My Name", pytest.approx(length))
        assert str(seen.start_us).startswith("1800000000") if data[0] == 4 else b"\0001800000000" in data


def test_a_recording_keeps_its_own_player(launch, tmp_path):
    (tmp_path / "in.rawvf").write_text(samples.RAWVF)
    player = launch(tmp_path / "in.rawvf", player_name="Somebody Else")
    press_button(Viewer(player).window, "Export")
    assert not open_dialog(player).findChild(QLineEdit).isVisible()
    player.answer("Export")
    player.choose_file(tmp_path / "out.evf")
    assert b"\0Sample\0" in (tmp_path / "out.evf").read_bytes()
