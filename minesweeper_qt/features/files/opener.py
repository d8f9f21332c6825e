"""Open, drops and Paste: a layout is played, a position is analysed, and a recording is replayed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.formats.content import BarePosition, Content, is_taken_from
from minesweeper_qt.formats.deck.recognition import is_pasted_deck
from minesweeper_qt.formats.replays.reading import evfs
from minesweeper_qt.formats.window_reader import WindowReading, is_quick, read_for_window
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.logic_puzzle import find_code
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Record
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.questions.rank_question import open_save, show_position
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import present
from minesweeper_qt.ui.widgets.file_dialogs import cannot_open
from minesweeper_qt.ui.widgets.job_progress import load, work_on_file

from .reading_dialog import ReadingDialog

_LONGEST_MESSAGE = 2000  # characters around a puzzle's code; in a longer text, one may be there by chance


class Opener(Feature):
    def on_import_file(self, data: bytes, path: Path) -> None:
        if evfs.has_several(data):
            self.context.requests.import_replays.emit([path])
        else:
            self._read(data, cannot_open(path))

    def on_paste(self) -> None:
        """Take the files that were copied in a file manager, or else the clipboard's text."""
        clipboard = QGuiApplication.clipboard()
        urls = data.urls() if (data := clipboard.mimeData()) else []
        if len(files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]) > 1:
            self.context.requests.import_replays.emit(files)
        elif files:
            self.context.requests.open_file.emit(files[0])
        elif is_pasted_deck(clipboard.text()):
            self.context.requests.paste_deck.emit()
        else:
            self._read(clipboard.text(), translate("Importer", "The clipboard’s text cannot be pasted."))

    def _read(self, source: bytes | str, failure: str) -> None:
        text = source if isinstance(source, str) else source[:_LONGEST_MESSAGE].decode(errors="replace")
        if len(source) <= _LONGEST_MESSAGE and (code := find_code(text)):
            self.context.requests.play_puzzle_code.emit(code, False)
            return
        work, then = partial(read_for_window, source), partial(self._take, failure)
        work_on_file(self.context.jobs, work, then, self.context.window, failure, is_quick(source))

    def _take(self, failure: str, results: list[WindowReading]) -> None:
        def use(number: int, content: Content) -> None:
            load(context.jobs, self._use(content, results[number].game, failure), context.window, failure)

        def check() -> None:
            if results[0].is_doubtful:
                dialog = ReadingDialog(readings, context.appearance, context.window)
                dialog.confirmed.connect(use)
                present(dialog)
            else:
                use(0, readings[0].content)

        context, readings = self.context, [result.reading for result in results]
        positions = [each.content.position for each in readings if isinstance(each.content, BarePosition)]
        if positions:  # they all have the same numbers
            load(context.jobs, self._ask_first(positions[0], check), context.window, failure)
        else:
            check()

    def _ask_first(self, position: StaticPosition, show: Callable[[], None]) -> Slices[None]:
        """The position of an unfinished game is help, even as the preview of a doubtful reading."""
        context, is_shown = self.context, partial(is_taken_from, position)
        ranked = yield from context.games.ranked_matching(position.width, position.height, is_shown)
        show_position(context, ranked, translate("Importer", "Analyse Anyway"), context.window, show)

    def _use(self, content: Content, game: Record | None, failure: str) -> Slices[None]:
        games = self.context.games
        if game is not None:
            if game.events:
                yield from games.play_on_from(game)
            elif mode_named(game.setup.mode).hides_layout:
                self.context.requests.play_challenge.emit(game.setup)
            else:
                games.start(game.setup)
        elif isinstance(content, Record):
            yield from open_save(self.context, content, failure, lambda: None)
        elif isinstance(content, Recording):
            self.context.requests.replay_recording.emit(content)
        elif isinstance(content, BarePosition):
            self.context.requests.analyse.emit(content.position)
