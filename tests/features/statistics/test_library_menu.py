"""What Back Up, Restore, Export and Clear tell the player, and that they can be cancelled."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QProgressBar

from minesweeper_qt.features.statistics import library_menu
from minesweeper_qt.storage.library.backup import with_own_connection
from minesweeper_qt.storage.notices import Notice
from minesweeper_qt.storage.queries import history
from tests.player import settle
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


@pytest.fixture
def large(monkeypatch):
    """Take every library for one that is worth a process."""
    monkeypatch.setattr(library_menu, "_QUICK_BYTES", 0)


def begin(player, command, path):
    manage(player, command)
    if command == "Clear":
        player.answer("Clear Statistics", QMessageBox)
    else:
        player.choose_file(path)


def wait_to_be_told(player, window, text):
    player.qtbot.waitUntil(lambda: window.outcome.text() == text, timeout=60_000)
    assert player.dialogs() == [window]


@pytest.mark.usefixtures("large")
def test_a_large_library_is_worked_on_behind_a_progress_bar(visit, tmp_path):
    player, window = visit("WLW")
    for command, name, told, played in (
        ("Export CSV", "games.csv", "3 games exported.", "3"),
        ("Back Up", "backup.sqlite3", "3 games backed up.", "3"),
        ("Clear", "", "Cleared.", "0"),
        ("Restore", "backup.sqlite3", "3 games restored.", "3"),
    ):
        begin(player, command, tmp_path / name)
        wait_to_be_told(player, window, told)
        assert figures(window)["played"] == played
    assert len((tmp_path / "games.csv").read_text("utf-8").splitlines()) == 4


@pytest.mark.usefixtures("large")
@pytest.mark.parametrize("command", ["Clear", "Restore"])
def test_a_cancelled_change_leaves_the_library_as_it_was(visit, shelf, tmp_path, command):
    backup = other_library(tmp_path / "backup.sqlite3", "WW")
    player, window = visit("L")
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")  # so that the work cannot end first
        begin(player, command, backup)
        assert player.dialog().findChild(QProgressBar).isVisible()
        player.answer("Cancel")
    assert (player.dialogs(), window.outcome.text(), figures(window)["played"]) == ([window], "", "1")
    begin(player, "Restore", backup)
    wait_to_be_told(player, window, "2 games restored.")


@pytest.mark.usefixtures("large")
def test_a_cancel_that_comes_after_the_work_says_so(visit, shelf):
    player, window = visit("L")
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        begin(player, "Clear", None)
        other.execute("DELETE FROM games")  # as the process would have, had it been quicker
        other.commit()
        other.execute("BEGIN IMMEDIATE")
        player.answer("Cancel")
    wait_to_be_told(player, window, "Cancel came too late: the work was already done.")


def test_a_repair_by_a_process_is_reported_by_the_window(shelf):
    shelf.play("W")
    shelf.database.close()
    run_sql(shelf.database.path, "UPDATE games SET mode = 'nonsense'")
    with_own_connection(shelf.database.path, lambda database: database.read(history.everything))
    assert (len(shelf.history()), shelf.told) == (1, [Notice.LIBRARY_DAMAGED])


@pytest.mark.usefixtures("large")
def test_a_process_says_why_it_could_not_restore(visit, tmp_path):
    (junk := tmp_path / "junk.sqlite3").write_text("no library")
    player, _ = visit("L")
    begin(player, "Restore", junk)
    assert player.message().startswith("Nothing was restored.\n\nThe file is damaged, or is not a backup")


@pytest.mark.usefixtures("large")
def test_the_window_can_go_while_its_library_is_worked_on(visit, shelf):
    player, window = visit("L")
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        begin(player, "Clear", None)
        window.reject()
        settle()
    assert (player.dialogs(), len(shelf.history())) == ([], 1)
