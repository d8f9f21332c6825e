"""Open, drops and Paste."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRegularExpression, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QSpinBox, QWidget

from minesweeper_qt.app import create_window
from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.features.files.reading_dialog import ReadingDialog
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.deck.recognition import DECK_EXTENSIONS
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.shell.game_menu import resume_game
from tests.features.replay.viewer import WALL, Viewer
from tests.formats import samples
from tests.formats.replays.marks import needs_toollib
from tests.player import LEFT, PLAIN, press_button, settle
from tests.standings import is_assisted


@pytest.fixture
def file(tmp_path):
    def write(data):
        path = tmp_path / "file.dat"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return write


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def analysed(player):
    return StaticPosition.of(player.window.findChild(QWidget, "analysis").board.model.board)


def pointing_at(path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    return data


@pytest.mark.parametrize("data", [samples.MBF, samples.HEX, "\r\n".join(samples.LAYOUT).encode("utf-16")])
def test_an_opened_layout_is_played_as_a_practice_game(launch, file, data):
    player = launch()
    player.menu("Game", "Open")
    player.choose_file(file(data))
    assert (tuple(player.session.state.layout()), player.phase) == (samples.LAYOUT, Phase.IDLE)
    assert player.banner.badge == "Practice"


def test_the_open_dialog_lists_every_format_and_decks(launch):
    player = launch()
    player.keys("Ctrl+O")
    first = player.dialog(QFileDialog).nameFilters()[0]
    assert all(f"*{each}" in first for format_ in Format for each in (*format_.extensions, *DECK_EXTENSIONS))
    player.answer("Cancel")


def test_a_dropped_board_is_played_on_from_its_position(launch, file):
    player, data = launch(), pointing_at(file(samples.BOARD))
    how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    player.window.dropEvent(QDropEvent(QPointF(9, 9), *how))
    player.keys("P")
    assert tuple(player.view()) == samples.VIEW


@needs_toollib
def test_a_binary_replay_opens_in_its_own_window(launch, file):
    player = launch(file(samples.evf()))
    viewer = Viewer(player)
    viewer.keys("End")
    assert viewer.view() == ["1F10", "1121", "001F"]
    assert not player.session.game.steps


def test_a_large_layout_is_read_in_the_background(launch):
    player = launch()
    paste(player, "\n".join([".*" * 60] * 120))
    assert player.session.state.width != 120
    player.qtbot.waitUntil(lambda: player.session.state.width == 120)


def test_a_file_copied_in_a_file_manager_is_pasted(launch, file):
    player = launch()
    QApplication.clipboard().setMimeData(pointing_at(file(samples.MBF)))
    player.keys("Ctrl+V")
    QApplication.clipboard().clear()
    assert tuple(player.session.state.layout()) == samples.LAYOUT


@pytest.mark.parametrize(("answer", "width"), [("Play", 4), ("Cancel", 8)])
def test_a_grid_in_other_characters_is_shown_before_it_is_used(launch, answer, width):
    player = launch("--level", "beginner")
    paste(player, "<b>My board</b>\n0100\n0000\n0001")
    dialog = player.dialog(ReadingDialog)
    assert [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()] == [
        "Read as a layout: 4×3, 2 mines",
        "“0” = safe  ·  “1” = mine",
        "Not part of the board: <b>My board</b>",
    ]
    press_button(dialog, "Show the mines")
    assert StaticPosition.of(dialog.preview.model.board).rows == ("U@UU", "UUUU", "UUU@")
    player.answer(answer)
    assert player.session.state.width == width


@pytest.mark.parametrize(
    "text",
    [
        "4x3:u401",
        "See https://llamasweeper.com/#/game/board-editor?b=43&m=808",
        '{"x_size": 4, "y_size": 3, "mine_coords": [[1, 0], [3, 2]]}',
    ],
)
def test_a_pasted_code_link_or_minegauler_board_is_played(launch, text):
    player = launch()
    paste(player, text)
    assert tuple(player.session.state.layout()) == samples.LAYOUT


def test_a_grid_with_two_readings_asks_which_is_meant(launch):
    player = launch()
    paste(player, "⬛⬜⬜\n⬜⬜⬜")
    dialog = player.dialog(ReadingDialog)
    assert StaticPosition.of(dialog.preview.model.board).rows == ("@UU", "UUU")
    press_button(dialog, "black = safe  ·  white = mine")
    assert StaticPosition.of(dialog.preview.model.board).rows == ("U@@", "@@@")
    player.answer("Play")
    assert player.session.state.layout() == [".**", "***"]


def test_the_chosen_reading_of_a_position_is_analysed(launch):
    player = launch()
    paste(player, "| |1|■|\n| |1|■|\n| |1|■|")
    press_button(player.dialog(ReadingDialog), "blank = covered  ·  “■” = open, with no number")
    player.answer("Analyse")
    assert analysed(player).rows == ("U10",) * 3


def test_a_position_without_a_mine_count_asks_for_one(launch):
    player = launch()
    paste(player, "\n".join(samples.VIEW))
    player.dialog(ReadingDialog).findChild(QSpinBox).setValue(3)
    player.answer("Analyse")
    assert (analysed(player).rows, analysed(player).mines) == (samples.VIEW, 3)


def test_analysing_another_position_leaves_the_game_clean_but_its_own_does_not(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    paste(player, samples.MINE_POSITION)
    assert (analysed(player).rows, is_assisted(player.session.game)) == (samples.VIEW, False)
    player.window.findChild(QWidget, "analysis").close()
    settle()
    player.activate()
    player.keys("P", "Ctrl+C", "Ctrl+V")
    press_button(player.dialog(), "Analyse Anyway")
    assert (analysed(player).rows[2], is_assisted(player.session.game)) == ("11211", True)


@pytest.mark.parametrize("dodge", ["move", "flag", "retouch"])
def test_analysing_the_game_makes_it_assisted_even_if_the_two_differ_a_little(launch, dodge):
    player = launch()
    player.deal(WALL, 0, 0)
    player.keys("Ctrl+C")
    text = QApplication.clipboard().text()
    row, col = next(
        (row, col)
        for row, line in enumerate(player.view())
        for col, symbol in enumerate(line)
        if symbol == "U" and WALL[row][col] == "."
    )
    if dodge == "retouch":
        text = text.replace("11211", "1121U")
    else:
        (player.click if dodge == "move" else player.flag)(row, col)
    assert (player.phase, is_assisted(player.session.game)) == (Phase.PLAYING, False)
    paste(player, text)
    press_button(player.dialog(), "Analyse Anyway")
    assert is_assisted(player.session.game)


def test_analysing_another_position_of_the_same_size_leaves_the_game_clean(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    rows = ["U" * len(row) for row in WALL]
    rows[2] = "1U3U2"
    paste(player, "\n".join([f"Minesweeper position 5x{len(rows)}, 5 mines", *rows]))
    assert (analysed(player).rows[2], is_assisted(player.session.game)) == ("1U3U2", False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (samples.MBF[:-1], "MBF board is damaged"),
        ("https://llamasweeper.com/#/game/board-editor?b=88&m=g00", "link is damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 40, "not a board or a replay"),
    ],
    ids=["empty", "cut short", "a cut link", "a picture"],
)
def test_a_bad_file_gets_its_cause_and_changes_nothing(launch, file, data, cause):
    player = launch()
    player.deal(WALL, 0, 0)
    game = player.session.game
    player.keys("Ctrl+O")
    player.choose_file(file(data))
    message = player.message()
    assert message.startswith("“file.dat” cannot be opened.")
    assert cause in message
    assert (player.session.game, is_assisted(game)) == (game, False)


def test_pasting_nothing_says_so(launch):
    player = launch()
    paste(player, "")
    assert "it is empty" in player.message()


def test_analysing_a_game_that_is_waiting_makes_it_assisted_too(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    game = player.session.game
    player.keys("Ctrl+C", "F2", "Ctrl+V")
    press_button(player.dialog(), "Analyse Anyway")
    assert (analysed(player).rows[2], is_assisted(game), is_assisted(player.session.game)) == (
        "11211",
        True,
        False,
    )


@pytest.mark.parametrize("first", ["playing", "paused", "closed unaware", "long since left"])
def test_pasting_a_position_into_a_second_window_costs_the_game_its_rank(launch, first):
    player = launch()
    player.deal(WALL, 0, 0)
    game_id = player.session.game.id
    player.keys("Ctrl+C", *["P"] * (first != "playing"))
    for _ in range(12 * (first == "long since left")):
        player.deal(["...*.", ".....", ".....", "*...."], 0, 0)
    other = launch("--level", "expert")
    other.keys("Ctrl+V")
    press_button(other.dialog(), "Analyse Anyway")
    assert analysed(other).rows[2] == "11211"
    if first == "playing":
        player.wait(0.1)
        assert player.banner.badge == "Assisted"
    if first == "closed unaware":
        player.quit()
        player = launch("--level", "beginner")
    player.activate()
    resume_game(player.context, game_id)
    player.keys("P")
    player.win()
    assert (player.banner.badge, player.session.game.outcome.first_help) == ("Assisted", Kind.SHOWN)


def test_declining_shows_nothing_and_keeps_the_rank(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.keys("Ctrl+C", "Ctrl+V")
    player.answer("Keep It Ranked")
    assert (player.window.findChild(QWidget, "analysis"), is_assisted(player.session.game)) == (None, False)


def test_the_preview_of_a_doubtful_reading_is_not_shown_before_the_question(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.keys("Ctrl+C")
    QApplication.clipboard().setText(QApplication.clipboard().text().split("\n", 1)[1])
    player.keys("Ctrl+V")
    player.answer("Keep It Ranked")
    assert (player.dialogs(), is_assisted(player.session.game)) == ([], False)


@pytest.mark.parametrize("heading", ["Board 1:4,4,mines 3", "Board 4x4#202412251", "saved 12:30,15,russia"])
def test_a_heading_that_looks_like_a_damaged_code_does_not_hide_its_grid(launch, heading):
    player = launch()
    QApplication.clipboard().setText("\n".join([heading, *WALL]))
    player.keys("Ctrl+V")
    player.answer("Play")
    assert player.session.state.layout() == WALL


@pytest.mark.parametrize("cell", ["||{}||", ">!{}!<"])
def test_checking_a_board_from_a_chat_does_not_give_its_mines_away(launch, cell):
    player = launch()
    rows = [" ".join(map(cell.format, row)) for row in ("1💣1", "111", "000")]
    QApplication.clipboard().setText("\n".join(["Try this one!", *rows]))
    player.keys("Ctrl+V")
    assert StaticPosition.of(player.dialog(ReadingDialog).preview.model.board).rows == ("UUU",) * 3
    player.answer("Play")
    assert player.session.state.layout() == [".*.", "...", "..."]


@pytest.mark.parametrize("data", [samples.RAWVF, "3x2x1\n1HH\nHHH\n"], ids=["replay", "position"])
def test_the_window_of_a_file_on_the_command_line_comes_after_the_games_own(qtbot, file, tmp_path, data):
    window = create_window([str(file(data)), "--data-dir", str(tmp_path / "data")])
    qtbot.addWidget(window)
    (beside,) = window.findChildren(QWidget, QRegularExpression("^(replay|analysis)$"))
    assert not beside.isVisible()
    window.show()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is beside)
