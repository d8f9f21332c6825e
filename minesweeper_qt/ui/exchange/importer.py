"""Open, drops and Paste: a layout is played, a position is analysed, and a recording is replayed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from ...core.position import Diagram
from ...formats.content import BarePosition, Content, is_taken_from
from ...formats.intake import Intake, is_quick, take_in
from ...records.record import Record
from ...records.recording import Recording
from ..dialogs.messages import present, reporting
from ..file_menu import cannot_open
from ..parts import Parts
from ..words import translate
from .errand import Errand
from .reading_dialog import ReadingDialog


class Importer(QObject):
    def __init__(self, parts: Parts, replay: Callable[[Recording], None]) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._replay = replay
        self._errand = Errand(parts.window)

    def open(self, data: bytes, path: Path) -> None:
        self._read(data, cannot_open(path))

    def paste(self) -> None:
        """Take a file that was copied in a file manager, or else the clipboard's text."""
        clipboard = QGuiApplication.clipboard()
        urls = data.urls() if (data := clipboard.mimeData()) else []
        if file := next((url.toLocalFile() for url in urls if url.isLocalFile()), None):
            self._parts.files.open(Path(file))
        else:
            self._read(clipboard.text(), translate("Importer", "The clipboard’s text cannot be pasted."))

    def _read(self, source: bytes | str, failure: str) -> None:
        work, then = partial(take_in, source), partial(self._take, failure)
        self._errand.run(work, then, failure, self._parts.window, quick=is_quick(source))

    def _take(self, failure: str, intake: Intake) -> None:
        def use(content: Content) -> None:
            with reporting(self._parts.window, failure):
                self._use(content, intake.game)

        if intake.is_doubtful:
            dialog = ReadingDialog(intake.reading, self._parts.appearance, self._parts.window)
            dialog.confirmed.connect(use)
            present(dialog)
        else:
            use(intake.reading.content)

    def _use(self, content: Content, game: Record | None) -> None:
        games = self._parts.games
        if game is not None:
            if game.events:
                games.play_on_from(game)
            else:
                games.start(game.setup)
        elif isinstance(content, Record):
            games.open_save(content)
        elif isinstance(content, Recording):
            self._replay(content)
        elif isinstance(content, BarePosition):
            self._analyse(content.diagram)

    def _analyse(self, diagram: Diagram) -> None:
        """A copy of an unfinished game shows that game's odds, so it counts as help."""
        from ..coach.analysis import open_analysis

        self._parts.games.expose_matching(diagram.width, diagram.height, partial(is_taken_from, diagram))
        open_analysis(self._parts, diagram)
