"""Hand Out, Hand In and Class Results."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import HAND_IN_EXTENSION
from minesweeper_qt.formats.hand_in import HandIn, encode
from minesweeper_qt.knowledge.marking import pupil_code
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.record import Record
from minesweeper_qt.storage.files import write_atomically
from minesweeper_qt.storage.imports.hand_ins import Collected, collect, is_quick
from minesweeper_qt.storage.library.attempts import gather_attempts
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present, reporting
from minesweeper_qt.ui.widgets.file_dialogs import (
    ask_for_folder,
    ask_where_to_save,
    file_stem,
    name_filter,
    not_saved,
)
from minesweeper_qt.ui.widgets.job_progress import work_on_file

from .hand_in_dialog import HandInDialog
from .results_dialog import ResultsDialog


class Classroom(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._preferences = context, context.preferences

    def hand_out(self, study: Study, parent: QWidget) -> None:
        def write(path: Path) -> None:
            done = translate(
                "Class",
                "Give “{name}” to your pupils. Each opens it, plays, and chooses Hand In.\n\n"
                "Put their files in one folder, and drop that on the window to see the results.",
            )
            shipped = translate(
                "Class",
                "This deck comes with the game, so pupils can still explore it. "
                "Any game that they play on this quest counts as an attempt.",
            )
            done += f"\n\n{shipped}" if study.deck.name else ""
            self._write(path, save.encode(Record(setup)), done, parent)

        setup = setup_of(study.for_pupils())
        path = self._preferences.dialog_folder() / (file_stem(*study.titles) + save.EXTENSION)
        kind = name_filter(translate("Class", "Handed-out quests"), [save.EXTENSION])
        ask_where_to_save(parent, translate("Class", "Hand Out"), path, kind, write)

    def hand_in(self, study: Study) -> None:
        """Hand in every attempt at the quest on screen. `study` is that quest in the window's language."""
        context = self._context
        with reporting(context.window, translate("Class", "Nothing was handed in.")):
            handed = gather_attempts(context.games.library, context.session.game)
            name = self._preferences.settings.pupil_name
            dialog = HandInDialog(study, handed.marked("").marks, name, context.window)
            dialog.confirmed.connect(partial(self._ask_where_to_hand_in, study, handed))
            present(dialog)

    def ask_for_results(self, parent: QWidget) -> None:
        title = translate("Class", "Open a Folder of Handed-In Files")
        folder = self._preferences.dialog_folder()
        ask_for_folder(parent, title, folder, lambda path: self.show_results([path], parent))

    def show_results(self, paths: list[Path], parent: QWidget) -> None:
        def show(collected: Collected) -> None:
            present(ResultsDialog(collected, paths[0].absolute().parent, parent))

        failure = translate("Class", "The results cannot be shown.")
        work_on_file(self._context.jobs, partial(collect, paths), show, parent, failure, is_quick(paths))

    def _ask_where_to_hand_in(self, study: Study, handed: HandIn, name: str) -> None:
        window = self._context.window

        def write(path: Path) -> None:
            done = translate("Class", "Give “{name}” to your teacher.")
            with reporting(window, not_saved(path)):
                self._write(path, encode(handed._replace(pupil=name)), done, window)

        self._preferences.change(pupil_name=name)
        stem = f"{file_stem(name, study.titles[-1])}-{pupil_code(handed.attempts[0].id)}"
        path = self._preferences.dialog_folder() / (stem + HAND_IN_EXTENSION)
        kind = name_filter(translate("Filters", "Handed-in results"), [HAND_IN_EXTENSION])
        ask_where_to_save(window, translate("Class", "Hand In"), path, kind, write)

    def _write(self, path: Path, data: bytes, done: str, parent: QWidget) -> None:
        with reporting(parent, not_saved(path)):
            write_atomically(path, data)
            self._preferences.last_folder = path.absolute().parent
            where = translate("Class", "The file is in {folder}").format(folder=path.absolute().parent)
            present(
                message_box(parent, f"{done.format(name=path.name)}\n\n{where}", QMessageBox.Icon.Information)
            )
