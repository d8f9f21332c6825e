"""Copy Board and Export, for the game on screen or a moment of a replay."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase, State, resume
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.formats.catalogue import Format, Holds, format_for_name
from minesweeper_qt.formats.content import visible_position
from minesweeper_qt.formats.writer import copy_text, write, write_moment
from minesweeper_qt.modes import follow, may_rank
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Kind, Record
from minesweeper_qt.session.jobs import is_small
from minesweeper_qt.storage.files import replacing
from minesweeper_qt.ui.context import Feature, Moment
from minesweeper_qt.ui.questions.rank_question import show_position
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import add_command, present
from minesweeper_qt.ui.widgets.file_dialogs import ask_where_to_save, name_filter, not_saved, suggested_name
from minesweeper_qt.ui.widgets.job_progress import load, work_on_file

from .choices import Choice, Subject, alternatives
from .dialog import ExportDialog
from .picture import png_job

_QUICK_EVENTS = 1500


class Exporter(Feature):
    _last_format: Format | None = None

    def on_copy(self) -> None:
        context, game = self.context, self.context.session.game
        ranked = [game.id] if game.state.phase is Phase.PAUSED and may_rank(game) else []
        copy = partial(self.on_copy_state, game.state)
        show_position(context, ranked, translate("Exporter", "Copy Anyway"), context.window, copy)

    def on_export(self) -> None:
        session, shown = self.context.session, self.context.board.model.board
        session.pointer.flush()
        game, state = session.game, resume(session.state)
        dealt = state.field is not None  # until then, moves that were undone make no replay
        record = game.record(session.play_ms()) if dealt else Record(game.setup)
        recording = Recording(record, started_at=self.context.games.library.started_at(record.id))
        clean = dealt and may_rank(game)
        self.on_export_moment(
            Moment(recording, state, shown._replace(phase=state.phase), clean), self.context.window
        )

    def on_copy_state(self, state: State) -> None:
        QGuiApplication.clipboard().setText(copy_text(state))
        if state.phase.is_over:
            self.context.banner.show_note_briefly(translate("Exporter", "Copied the layout."))
        else:
            self.context.banner.show_note_briefly(
                translate("Exporter", "Copied the visible position, without the mines.")
            )

    def on_export_moment(self, moment: Moment, parent: QWidget) -> None:
        dialog = ExportDialog(
            self._last_format,
            moment,
            self.context.preferences.settings.player_name,
            self.context.appearance,
            parent,
        )
        if parent is self.context.window:  # a review's game is not the one that the command would copy
            add_command(dialog.buttons, dialog, self.context.actions["copy_challenge"])
        dialog.chosen.connect(partial(self._ask_where, moment, parent))
        present(dialog)

    def _ask_where(self, moment: Moment, parent: QWidget, choice: Choice) -> None:
        """Make the file's bytes first, so that a format that cannot hold the board says so at once."""

        def ask(data: bytes, result: str) -> None:
            name = suggested_name(moment.recording.record.setup) + result + choice.extension
            ask_where_to_save(
                parent,
                translate("Exporter", "Export"),
                self.context.preferences.dialog_folder() / name,
                name_filter(choice.title, [choice.extension]),
                partial(follow_name, data),
                [extension for each in alternatives(choice, moment) for extension in each.extensions],
                translate("Exporter", "For another format, cancel and choose it in the Export dialog."),
            )

        def follow_name(data: bytes, path: Path) -> None:
            if (named := format_for_name(path.name)) in (None, choice.format):
                store(path, data)
            else:
                self._make(moment, choice._replace(format=named), parent, lambda data, _: store(path, data))

        def store(path: Path, data: bytes) -> None:
            self.context.preferences.last_folder = path.absolute().parent
            load(self.context.jobs, self._store(moment, choice, data, path), parent, not_saved(path))

        def copy(data: bytes, _: str) -> None:
            load(self.context.jobs, self._copy_code(moment, data.decode().strip()), parent, _cannot_export())

        self.context.preferences.change(player_name=choice.options.player)
        self._make(moment, choice, parent, copy if choice.to_clipboard else ask)

    def _make(
        self, moment: Moment, choice: Choice, parent: QWidget, then: Callable[[bytes, str], None]
    ) -> None:
        self._last_format = choice.format
        state, record = moment.state, moment.recording.record
        events = len(record.events) + sum(map(len, record.path))  # a point of a path takes about a byte
        quick = is_small(state) and events <= _QUICK_EVENTS
        work = partial(
            _with_result, self._work(moment, choice), record if choice.subject is Subject.REPLAY else None
        )
        work_on_file(self.context.jobs, work, lambda made: then(*made), parent, _cannot_export(), quick)

    def _work(self, moment: Moment, choice: Choice) -> Callable[[], bytes]:
        state = moment.state
        if choice.format is None:
            return png_job(moment.shown, self.context.appearance.theme)
        if not choice.with_mines:
            return partial(write, visible_position(state), choice.format)
        if Holds.MOVES in choice.format.holds or choice.format is Format.TATHAM:  # it names the first open
            return partial(write, moment.recording, choice.format, choice.options)
        return partial(write_moment, state, choice.format)

    def _copy_code(self, moment: Moment, code: str) -> Slices[None]:
        if moment.costs_rank(with_mines=True):
            yield from self.context.games.note_help(moment.recording.record.id, Kind.EXPORT)
        QGuiApplication.clipboard().setText(code)
        self.context.banner.show_note_briefly(translate("Exporter", "Copied the layout."))

    def _store(self, moment: Moment, choice: Choice, data: bytes, path: Path) -> Slices[None]:
        with replacing(path) as draft:
            draft.write_bytes(data)
            if moment.costs_rank(choice.with_mines):  # the file appears only once the game is assisted
                kind = Kind.EXPORT if choice.with_mines else Kind.SHOWN
                yield from self.context.games.note_help(moment.recording.record.id, kind)
        self.context.banner.show_note_briefly(
            translate("Exporter", "Exported “{name}”.").format(name=path.name)
        )


def _with_result(make: Callable[[], bytes], replay: Record | None) -> tuple[bytes, str]:
    """Return a file's bytes, and what its name should tell of a finished game: its time and 3BV."""
    game = follow(replay) if replay else None
    if not (game and game.ending and game.state.phase.is_over):
        return make(), ""
    ending = game.ending
    result = f"-{ending.time_ms // 10 / 100:.2f}s-3BV{bbbv_progress(ending.state)[1]}"
    return make(), result if ending.won else f"-lost{result}"


def _cannot_export() -> str:
    return translate("Exporter", "The board cannot be exported in this format.")
