"""Wherever a file is saved, its extension chooses its format, or the mismatch is named."""

from datetime import date
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.modes.daily import daily_setup, deal_daily
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.widgets.file_dialogs import suggested_name
from tests.features.replay.viewer import WALL, Viewer
from tests.features.statistics.visitor import manage, open_statistics
from tests.player import press_button
from tests.standings import is_assisted

from .exporting import OPENED, choose


@pytest.fixture
def player(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    return player


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def refused(player, path):
    """Give a name that is refused. Return the message, and the name that is then suggested."""
    player.choose_file(path)
    text = player.dialog(QMessageBox).text()
    press_button(player.dialog(QMessageBox), "OK")
    dialog = player.dialog(QFileDialog)
    assert Path(dialog.directory().path()) == path.parent
    return text, dialog.findChild(QLineEdit, "fileNameEdit").text()


def written(player, path):
    player.choose_file(path)
    player.qtbot.waitUntil(path.exists)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("chosen", "name", "format_"),
    [
        (".msqt", "g1.evf", Format.EVF),
        (".msqt", "G1.RAWVF", Format.RAWVF),
        (".evf", "g1.msqt", Format.SAVE),
        (".mbf", "g1.hex.txt", Format.HEX),
        (".txt", "g1.abf", Format.MBF),
        (".msqt", "round 1.5", Format.SAVE),
    ],
)
def test_the_typed_extension_chooses_the_format(player, folder, chosen, name, format_):
    player.win()
    player.keys("Ctrl+E")
    choose(player, chosen)
    assert read(written(player, folder / name)).format is format_


@pytest.mark.parametrize(
    ("last", "chosen", "ending"),
    [((3, 4), ".evf", "-12.34s-3BV4.evf"), ((3, 1), ".rawvf", "-lost-12.34s-3BV4.rawvf"), (None, ".evf", "")],
)
def test_a_finished_replay_is_named_with_its_time_and_3bv(player, folder, last, chosen, ending):
    player.click(3, 0)
    player.click(3, 2)
    player.time.advance(12.345)
    if last:
        player.click(*last)
    player.keys("Ctrl+E")
    choose(player, chosen)
    name = player.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text()
    assert (name.endswith(ending), "3BV" in name) == (True, bool(last))
    assert read(written(player, folder / name)).format.extensions[0] == chosen


def test_it_does_so_in_the_replay_window_too(player, folder):
    player.win()
    player.keys("F7")
    press_button(Viewer(player).window, "Export")
    choose(player, ".msqt")
    assert read(written(player, folder / "g1.evf")).format is Format.EVF


def test_a_position_stays_without_its_mines_in_the_typed_format(player, folder):
    player.keys("Ctrl+E")
    choose(player, ".txt")
    reading = read(written(player, folder / "g1.mine"))
    assert (reading.format, reading.content.position.rows) == (Format.MINE, OPENED)
    assert player.session.game.counts.first_help is Kind.SHOWN


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [
        (".png", ".evf"),
        (".png", ".jpg"),
        (".txt", ".mbf"),
        (".txt", ".hex.txt"),
        (".txt", ".msqt"),
        (".msqt", ".avf"),
        (".msqt", ".png"),
    ],
)
def test_a_name_never_lets_out_more_than_was_chosen(player, folder, chosen, typed):
    player.keys("Ctrl+E")
    choose(player, chosen)
    text, suggested = refused(player, folder / f"g1{typed}")
    player.answer("Cancel")
    assert f"ends in {typed} is for another kind of file. This one is a {chosen} file." in text
    assert (suggested, [*folder.iterdir()], is_assisted(player.session.game)) == (f"g1{chosen}", [], False)


def test_save_as_names_the_mismatch_and_then_saves_under_the_mended_name(player, folder):
    player.keys("Ctrl+Shift+S")
    text, suggested = refused(player, folder / "g1.evf")
    assert "Game > Export" in text
    assert save.is_save(written(player, folder / suggested))
    assert ([path.name for path in folder.iterdir()], is_assisted(player.session.game)) == (
        ["g1.msqt"],
        False,
    )


def test_a_save_that_was_opened_under_a_wrong_name_is_not_saved_under_it(player, folder):
    player.keys("Ctrl+S")
    data = written(player, folder / "g1.msqt")
    (folder / "g1.msqt").rename(folder / "g1.evf")
    player.keys("Ctrl+O")
    player.choose_file(folder / "g1.evf")
    player.keys("Ctrl+S")
    assert player.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text() == "g1.msqt"
    player.answer("Cancel")
    assert (folder / "g1.evf").read_bytes() == data


def test_a_daily_board_is_named_after_its_day():
    setup = daily_setup(deal_daily(date(2027, 1, 11)), is_first=True)
    assert suggested_name(setup).startswith("daily-2027-01-11-")


def test_a_template_is_no_csv(player, folder):
    player.keys("Ctrl+K")
    player.answer("Save a Template")
    assert refused(player, folder / "deck.csv")[1] == "deck.xlsx"
    player.answer("Cancel")
    assert player.dialog().windowTitle() == "Knowledge Maps"
    player.answer("Cancel")
    assert [*folder.iterdir()] == []


@pytest.mark.parametrize(
    ("command", "typed", "mended"), [("Export CSV", "a.xlsx", "a.csv"), ("Back Up", "a.csv", "a.sqlite3")]
)
def test_the_librarys_files_keep_their_kind(player, folder, command, typed, mended):
    player.win()
    open_statistics(player)
    manage(player, command)
    assert refused(player, folder / typed)[1] == mended
    written(player, folder / mended)
    player.answer("Close")
    assert [path.name for path in folder.iterdir()] == [mended]
