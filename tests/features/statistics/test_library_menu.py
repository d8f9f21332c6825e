"""What Back Up and Restore tell the player."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from minesweeper_qt.features.statistics import library_menu
from tests.storage.shelf import Shelf, run_sql

from .visitor import figures, manage

DAMAGE = "UPDATE events SET row = 99 WHERE game = 1"


def other_library(path, letters):
    other = Shelf(path)
    for letter in letters:
        other.play(letter)
    other.database.close()
    return path


def test_back_up_says_how_many_games_it_holds(visit, tmp_path):
    player, window = visit("WLW")
    manage(player, "Back Up")
    player.choose_file(tmp_path / "backup")
    assert (window.outcome.text(), player.dialogs()) == ("3 games backed up.", [window])


def test_back_up_says_how_many_damaged_games_it_left_out(visit, shelf, tmp_path):
    player, window = visit("WLW")
    run_sql(shelf.database.path, DAMAGE)
    manage(player, "Back Up")
    player.choose_file(tmp_path / "backup")
    assert (
        player.message() == window.outcome.text() == "2 games backed up. 1 damaged game had to be left out."
    )


def test_restore_says_how_many_games_it_added_or_that_none_was_missing(visit, tmp_path):
    backup = other_library(tmp_path / "backup.sqlite3", "WW")
    player, window = visit("L")
    for told in "2 games restored.", "That backup has no games that are missing here.":
        manage(player, "Restore")
        player.choose_file(backup)
        assert (window.outcome.text(), figures(window)["played"], player.dialogs()) == (told, "3", [window])


def test_restore_says_how_many_damaged_games_it_left_out(visit, tmp_path):
    run_sql(backup := other_library(tmp_path / "backup.sqlite3", "WWW"), DAMAGE)
    player, window = visit("L")
    manage(player, "Restore")
    player.choose_file(backup)
    assert player.message() == window.outcome.text() == "2 games restored. 1 damaged game had to be left out."
    assert figures(window)["played"] == "3"


@pytest.mark.parametrize("command", ["Back Up", "Restore", "Export CSV"])
def test_the_file_dialogs_start_at_home_without_a_documents_folder(visit, monkeypatch, tmp_path, command):
    monkeypatch.setattr(library_menu, "user_documents_path", lambda: tmp_path / "gone" / "Documents")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    player, _ = visit(board=None)
    manage(player, command)
    dialog = player.dialog(QFileDialog)
    assert Path(dialog.directory().path()) == tmp_path
    assert "Documents" not in dialog.findChild(QLineEdit, "fileNameEdit").text()
    player.answer("Cancel", QFileDialog)
