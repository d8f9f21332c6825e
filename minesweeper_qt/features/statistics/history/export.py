"""Writing the history as CSV, with every measure of every finished game."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.storage.files import write_atomically
from minesweeper_qt.storage.library.stored_measures import all_measures, has_measures
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.history_csv import history_csv
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import reporting

from ..library_menu import busy
from .measures import measure_with_progress


def export_history(context: Context, path: Path, window: QWidget, tell: Callable[[str], None]) -> None:
    def write(measured: dict[str, GameMeasures]) -> None:
        with reporting(window, translate("Statistics", "The history was not exported.")), busy():
            write_atomically(path, history_csv(entries, stored | measured))
            tell(translate("Statistics", "%n game(s) exported.", "", len(entries)))

    with busy():
        entries, stored = context.database.read(history.everything), context.database.read(all_measures)
    waiting = [entry.id for entry in entries if has_measures(entry) and entry.id not in stored]
    measure_with_progress(context, waiting, window, write)
