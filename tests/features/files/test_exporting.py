"""Copy Board and Export."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QPushButton,
    QRadioButton,
)

from minesweeper_qt.core import Phase, new_game
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.features.files.export.dialog import ExportDialog
from minesweeper_qt.features.files.export.picture import png_job
from minesweeper_qt.formats.catalogue import WRITABLE, Format, Holds
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import write
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.board.painting.miniature import BoardMiniature
from minesweeper_qt.ui.board.painting.tiles import draw_tile
from minesweeper_qt.ui.style.theme import load_theme
from tests.features.replay.viewer import WALL, Viewer
from tests.formats import samples
from tests.player import press_button
from tests.standings import is_assisted

from .exporting import OPENED, choose


@pytest.fixture
def player(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    return player


def offered(player):
    """Return the extensions under each thing that the Export dialog lets one choose."""
    dialog, found = player.dialog(ExportDialog), {}
    formats = dialog.findChild(QComboBox)
    for button in filter(QRadioButton.isEnabled, dialog.findChildren(QRadioButton)):
        press_button(dialog, name := button.text().replace("&", ""))
        found[name] = " ".join(formats.itemText(n).rpartition("(")[2][:-1] for n in range(formats.count()))
    player.answer("Cancel")
    return found


def export(player, path, tick_mines=False):
    player.menu("Game", "Export")
    warning = choose(player, path.suffix, tick_mines)
    player.choose_file(path)
    return warning


def test_copy_gives_the_visible_position_until_the_game_is_over(player):
    player.keys("Ctrl+C")
    assert read(QApplication.clipboard().text()).content.position.rows == OPENED
    assert (player.banner.detail, player.banner.badge) == (
        "Copied the visible position, without the mines.",
        "",
    )
    player.win()
    assert player.banner.detail.startswith("Your first")
    player.keys("Ctrl+C", "Ctrl+V")
    assert (player.session.state.layout(), player.view()) == (WALL, ["UUUUU"] * 4)


@pytest.mark.parametrize("format_", WRITABLE)
def test_exporting_a_live_games_mines_warns_and_makes_it_assisted(player, tmp_path, format_):
    path = tmp_path / f"out{format_.extensions[0]}"
    assert "makes it assisted" in export(player, path, Holds.POSITION in format_.holds)
    reading = read(path.read_bytes())
    assert reading.format is format_
    assert write(reading.content, Format.TEXT).decode().split() == WALL
    assert (player.banner.badge, player.banner.detail) == ("Assisted", f"Exported “{path.name}”.")


@pytest.mark.parametrize("extension", [".txt", ".mine", ".board"])
def test_exporting_only_the_position_warns_too_since_the_dialog_holds_the_clock(player, tmp_path, extension):
    path = tmp_path / f"out{extension}"
    assert "makes it assisted" in export(player, path)
    assert (read(path.read_bytes()).content.position.rows, player.session.game.counts.first_help) == (
        OPENED,
        Kind.SHOWN,
    )


def test_a_picture_shows_the_tiles_even_though_the_dialog_paused_the_game(player, tmp_path):
    export(player, tmp_path / "out.png")
    image, tile = QImage(str(tmp_path / "out.png")), draw_tile("2", 40, player.context.appearance.theme)
    assert image.copy(10 + 2 * 40, 10 + 2 * 40, 40, 40) == tile
    assert player.session.game.counts.first_help is Kind.SHOWN


@pytest.mark.parametrize(("answer", "copied"), [("Copy Anyway", True), ("Keep It Ranked", False)])
def test_copying_while_paused_asks_first(player, answer, copied):
    QApplication.clipboard().setText("nothing")
    player.keys("P", "Ctrl+C")
    assert QApplication.clipboard().text() == "nothing"
    player.answer(answer)
    assert ("11211" in QApplication.clipboard().text(), is_assisted(player.session.game)) == (copied, copied)


def test_a_picture_of_the_widest_board_stays_a_sane_size(qapp):
    image = QImage.fromData(png_job(VisibleBoard.of(new_game(1000, 10, 10)), load_theme("light"))())
    assert (image.width(), image.height()) == (4002, 42)


def test_the_formats_are_listed_under_picture_replay_and_board(player):
    player.keys("Ctrl+E")
    assert offered(player) == {
        "Picture": ".png",
        "Replay": ".msqt .evf .rawvf",
        "Board": ".txt .mine .board .mbf .hex .tatham .link .llama",
    }


def test_before_the_mines_are_laid_only_a_picture_is_offered(player, tmp_path):
    export(player, tmp_path / "out.rawvf")
    for key in "Ctrl+Z", "F2":
        player.keys(key, "Ctrl+E")
        assert offered(player) == {"Picture": ".png"}


def test_a_board_with_holes_is_offered_only_formats_that_hold_them(launch):
    player = launch(layout=["..-*", "..*."])
    player.keys("Ctrl+E")
    assert offered(player) == {"Picture": ".png", "Board": ".txt"}
    player.click(0, 0)
    player.keys("Ctrl+E")
    assert offered(player) == {"Picture": ".png", "Replay": ".msqt", "Board": ".txt"}


def test_the_dialog_opens_on_the_last_format(player, tmp_path):
    export(player, tmp_path / "out.mine")
    player.keys("Ctrl+E")
    assert player.dialog().findChild(QComboBox).currentText().endswith("(.mine)")
    player.answer("Cancel")


def test_the_preview_hides_the_position_only_while_the_game_may_rank(player):
    def preview():
        player.keys("Ctrl+E")
        dialog = player.dialog(ExportDialog)
        press_button(dialog, "Board")
        press_button(dialog, "Include where the mines are")
        looks = dialog.findChild(BoardMiniature).looks
        player.answer("Cancel")
        return tuple(looks)

    assert (preview(), is_assisted(player.session.game)) == (("UUUUU",) * 4, False)
    assert (player.phase, preview()) == (Phase.PAUSED, ("UUUUU",) * 4)
    player.session.note_help(Kind.HINT)
    assert preview() == OPENED


def test_a_finished_game_is_exported_with_its_mines_and_no_warning(player, tmp_path):
    player.lose()
    assert export(player, tmp_path / "out.txt") == ""
    assert list(read((tmp_path / "out.txt").read_bytes()).content.layout) == WALL


@pytest.mark.parametrize(("extension", "start"), [(".tatham", (0, 0)), (".link", None), (".llama", None)])
def test_a_code_is_copied_and_costs_a_live_game_its_rank(player, extension, start):
    player.keys("Ctrl+E")
    assert "makes it assisted" in choose(player, extension, button="Copy")
    assert read(QApplication.clipboard().text()).content == BoardFile(tuple(WALL), start=start)
    assert (player.dialogs(), is_assisted(player.session.game)) == ([], True)


def test_export_works_by_keyboard_alone(player, tmp_path):
    player.keys("Ctrl+E")
    dialog = player.dialog(ExportDialog)
    player.qtbot.waitUntil(dialog.isActiveWindow)
    for key in "Right", "Right", "Tab", "Down", "Tab", "Space":
        QTest.keyClick(dialog.windowHandle(), getattr(Qt.Key, f"Key_{key}"))
    assert "makes it assisted" in dialog.findChild(QCheckBox).accessibleDescription()
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return)
    player.choose_file(tmp_path / "out.mine")
    reading = read((tmp_path / "out.mine").read_bytes())
    assert (reading.format, list(reading.content.layout)) == (Format.MINE, WALL)


def test_a_format_that_cannot_hold_the_board_is_not_offered(launch):
    player = launch("--size", "300x3", "--mines", "300")
    player.click(1, 1)
    player.keys("Ctrl+E")
    assert offered(player)["Board"] == ".txt .mine .board .tatham"
    assert not is_assisted(player.session.game)


@pytest.mark.usefixtures("needs_symlinks")
def test_a_file_that_cannot_be_written_leaves_the_game_clean(player, tmp_path):
    (tmp_path / "out.mbf").symlink_to(tmp_path / "missing" / "out.mbf")
    player.keys("Ctrl+E")
    choose(player, ".mbf")
    dialog = player.dialog()
    dialog.setOption(dialog.Option.DontConfirmOverwrite)
    player.choose_file(tmp_path / "out.mbf")
    assert "was not saved" in player.message()
    assert not is_assisted(player.session.game)


def test_a_replay_exports_the_moment_on_show(launch, tmp_path):
    (tmp_path / "in.rawvf").write_text(samples.RAWVF)
    player = launch(tmp_path / "in.rawvf")
    Viewer(player).keys("Home", "Right", "Ctrl+E")
    choose(player, ".board", tick_mines=True)
    player.choose_file(tmp_path / "out.board")
    assert read((tmp_path / "out.board").read_bytes()).content == BoardFile(
        samples.LAYOUT, ("UU10", "UU21", "UUUU")
    )


def test_enter_copies_a_code_and_writes_any_other_format_to_a_file(player):
    player.keys("Ctrl+E")
    dialog = player.dialog(ExportDialog)
    press_button(dialog, "Board")
    formats, defaults = dialog.findChild(QComboBox), []
    for name in "Tatham", "Text grid", "Llamasweeper":
        formats.setCurrentIndex(formats.findText(name, Qt.MatchFlag.MatchContains))
        defaults += [button.text() for button in dialog.findChildren(QPushButton) if button.isDefault()]
    assert defaults == ["&Copy", "&Export…", "&Copy"]
    QTest.keyClick(formats, Qt.Key.Key_Return)
    assert QApplication.clipboard().text().startswith("https://llamasweeper.com/")


def test_the_next_export_starts_in_the_folder_of_the_last(player, tmp_path):
    export(player, tmp_path / "board.txt")
    player.menu("Game", "Export")
    choose(player, ".txt", False)
    assert Path(player.dialog(QFileDialog).directory().path()) == tmp_path
    player.answer("Cancel", QFileDialog)
