"""Importing many replays through the window, and finding and deleting them in the history."""

import sqlite3
import tempfile
from contextlib import closing

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QScreen
from PySide6.QtWidgets import QMessageBox

from minesweeper_qt.features.files.imports.dialog import ImportDialog
from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.features.statistics.window import StatisticsWindow
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.writer import write
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.imports.game import prepare
from minesweeper_qt.storage.queries import history
from minesweeper_qt.ui.text import moment
from tests.features.replay.viewer import Viewer
from tests.features.statistics.visitor import (
    activate,
    choose,
    click_row,
    column,
    keys,
    manage,
    open_history,
    open_statistics,
)
from tests.features.train.trainee import open_insights
from tests.flows.small_screen import SCREEN, check_fit
from tests.formats import samples
from tests.formats.replays.marks import needs_toollib
from tests.player import LEFT, PLAIN, press_button, settle
from tests.storage.imports.replays import replay
from tests.training.games import FACING_A_ONE, START, WALL

DATE = 1_600_000_000


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "replays").mkdir()
    games = [
        replay(DATE),
        replay(DATE + 60, header="Time: 0.5\n"),
        replay(DATE - 60, "<b>Bo"),
        replay(DATE, "Cy"),
    ]
    for number, text in enumerate([*games, "Width: 2\nBoard:"]):
        (folder / f"{number}.rawvf").write_text(text)
    return folder


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    player.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    settle()


def step(player):
    """Wait until the dialog has done its work, and return it."""
    dialog = player.dialog(ImportDialog)
    player.qtbot.waitUntil(dialog.progress.isHidden)
    activate(player, dialog)
    return dialog


def test_a_folder_is_imported_by_keyboard_and_its_games_are_found_replayed_and_deleted(
    launch, folder, scratch
):
    player = launch("--level", "beginner")
    player.deal(samples.LAYOUT, 0, 3)
    player.win()
    player.menu("View", "Statistics")
    manage(player, "Import Replays")
    player.choose_file(folder)
    dialog = step(player)
    assert [found.name for found in dialog.names.chosen()] == ["Ann"]
    keys(dialog, "Down", "Space", "Return")
    assert (step(player).heading.text(), dialog.text.text()) == (
        "3 games imported",
        "1 file could not be read.",
    )
    assert dialog.details.toPlainText().splitlines()[1::3] == [
        "• 4.rawvf: The header has no “Height” line.",
        "• 1.rawvf: The file gives a time of 0.500 s, but its moves take 1.000 s.",
    ]
    press_button(dialog, "Show Statistics")
    assert list(scratch.iterdir()) == []

    page = open_history(player.dialog(StatisticsWindow))
    assert column(page) == ["Won", "Won · Imported, not ranked", *["Won · Imported"] * 2]
    for origin, rows in ("Played here", 1), ("Imported", 3), ("<b>Bo", 1), ("Ann", 2):
        choose(page.filters.origin, origin)
        assert page.model.rowCount() == rows
    click_row(page, 0)
    keys(page.window(), "Return")  # which replays an imported game, and never opens it
    window = player.window.findChild(ReplayWindow)
    assert window.header.origin.text().split("  ·  ") == [moment(DATE + 60), "Ann"]
    assert (window.header.warning.isVisible(), "0.500 s" in window.header.warning.text()) == (True, True)
    window.close()
    activate(player, page.window())

    manage(player, "Delete Imported Games")
    assert player.dialog(QMessageBox).text().startswith("Delete 3 imported games?")
    player.answer("Delete", QMessageBox)
    player.qtbot.waitUntil(lambda: column(page) == ["Won"])
    assert page.filters.origin.isHidden()
    player.answer("Close")


def test_many_dropped_files_are_imported_once_on_a_small_screen(launch, folder, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)
    player = launch()
    drop(player, folder / "0.rawvf", folder / "3.rawvf")
    check_fit(step(player))
    press_button(step(player), "All names")
    player.answer("Import 2 Games")
    assert step(player).heading.text() == "2 games imported"
    player.answer("Close")
    drop(player, folder / "3.rawvf", folder / "0.rawvf")
    dialog = step(player)
    assert (dialog.heading.text(), dialog.text.text()) == (
        "Nothing was imported.",
        "2 games were in your history already.",
    )
    player.answer("Close")
    drop(player, folder / "3.rawvf", folder / "2.rawvf")
    assert step(player).text.text().startswith("1 game was in your history already. The games of")
    player.answer("Cancel")
    choose(open_history(window := open_statistics(player)).filters.period, "Between two dates")
    check_fit(window)
    player.answer("Close")


def test_cancel_ends_the_work_and_leaves_nothing(launch, folder, scratch):
    player = launch()
    drop(player, folder)
    process = player.process()
    player.answer("Cancel")
    assert (player.dialogs(), process.is_alive(), list(scratch.iterdir())) == ([], False, [])
    assert player.context.database.read(history.count) == 0


def test_cancel_while_adding_says_how_to_go_on(launch, folder):
    player = launch()
    drop(player, folder)
    dialog = step(player)
    with closing(sqlite3.connect(player.context.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")  # which keeps the import waiting
        player.answer("Import 2 Games")
        player.answer("Cancel")
    assert dialog.heading.text() == "Nothing was imported."
    assert dialog.text.text().startswith("The import was stopped. Import the same files again")
    player.answer("Close")


@needs_toollib
def test_an_opened_series_is_offered_for_import(launch, tmp_path):
    (path := tmp_path / "series.evfs").write_bytes(samples.evfs(samples.evf(), samples.evf(date=DATE + 9)))
    player = launch(path)
    assert [found[:2] for found in step(player).names.chosen()] == [("Sample 雷", 2)]
    player.answer("Cancel")


def test_of_several_dropped_boards_the_first_is_opened(launch, tmp_path):
    (path := tmp_path / "board.mbf").write_bytes(samples.MBF)
    player = launch()
    drop(player, path, tmp_path / "other.txt")
    assert tuple(player.session.state.layout()) == samples.LAYOUT


def test_a_save_of_an_imported_game_is_played_as_a_copy(launch, tmp_path):
    player = launch()
    row = (game := prepare(replay(DATE, last="8 8").encode())).row
    row |= {"played_at": DATE, "begun": 1, "place": 1}
    player.context.database.write(lambda db: imported.insert(db, [game]))
    before = player.context.games.library.load(row["id"])
    player.context.requests.replay_game.emit(row["id"])
    viewer = Viewer(player)
    (path := tmp_path / "game.msqt").write_bytes(write(viewer.window.recording, Format.SAVE))
    viewer.window.close()
    player.activate()
    drop(player, path)
    player.qtbot.waitUntil(lambda: bool(player.session.game.steps))
    player.keys("P")
    player.win()
    assert player.context.games.library.load(row["id"]) == before


def missing_a_1_2_1(date, seconds):
    board = "\n".join(WALL).replace(".", "0")
    clicks = (0, START), (seconds, FACING_A_ONE)
    events = "".join(
        f"{at} {kind} ({16 * col + 8} {16 * row + 8})\n" for at, (row, col) in clicks for kind in ("lc", "lr")
    )
    return f"Player: Ann\nTimestamp: {date}\nWidth: 7\nHeight: 4\nBoard:\n{board}\n{events}"


def test_insights_advises_on_a_library_of_imported_games_alone(launch, tmp_path):
    (folder := tmp_path / "replays").mkdir()
    for number, seconds in enumerate([0.2, 0.4, *range(2, 12)]):
        (folder / f"{number}.rawvf").write_text(missing_a_1_2_1(DATE + 60 * number, seconds))
    player = launch()
    drop(player, *folder.iterdir())
    press_button(step(player), "Import 12 Games")
    assert step(player).heading.text() == "12 games imported"
    player.answer("Close")
    page = open_insights(player)
    basis = "From 10 of your latest finished games. 2 games ended at once, or had no move to learn from."
    player.qtbot.waitUntil(lambda: page.basis.text() == basis)
    assert page.advice.heading.text() == "Practise next: 1-2-1"
    assert page.misses.accessibleDescription() == "1-2-1: 10 of 10, 10 lost"
