"""The replay's own window. It lays out the parts and keeps them on the same moment."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from ...modes import rules_of
from ...records.mouse_import import Recording
from ...records.record import MOVES, Kind
from ...records.replay_frames import ReplayFrames
from ...records.summary import Bbbv
from ...solver.review import Judgement
from ...ui.context import Context
from ...ui.proofs import verdict_text
from ...ui.shell.actions import Actions
from ...ui.style.widgets import plain_label
from ...ui.text import APP_NAME, BETWEEN, board_name, move_title, translate
from .board import ReplayBoard
from .figures import Figures
from .panel import ReviewPanel
from .playback import Playback
from .playback_controls import PlaybackControls, add_keys
from .review_items import ReviewItem, items_of
from .review_job import ReviewJob
from .timeline import Timeline

_LOOK = {"Shift+Up": (-1, 0), "Shift+Down": (1, 0), "Shift+Left": (0, -1), "Shift+Right": (0, 1)}


class ReplayWindow(QWidget):
    play_on_asked = Signal()
    export_asked = Signal()
    copy_asked = Signal()
    closing = Signal()

    def __init__(self, recording: Recording, context: Context, *, at_loss: bool = False) -> None:
        """With `at_loss`, it opens on the fatal move instead of playing from the start."""
        super().__init__(context.window, Qt.WindowType.Window)
        self.setObjectName("replay")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self._main_window = context.window
        self._at_loss = at_loss
        self.recording = recording
        self.selected: ReviewItem | None = None
        frames = ReplayFrames(recording.record, rules_of(recording.record.setup))
        self.playback = playback = Playback(frames, context.jobs, self)
        self.review_job = ReviewJob(recording.record, bool(recording.path), context.jobs, self)
        self.figures = Figures(playback)
        self.board = ReplayBoard(playback, recording.path, context)
        self.panel = ReviewPanel(context.appearance)
        self.timeline = Timeline(playback, context.appearance)
        self.controls = PlaybackControls(playback, context.appearance, self)
        self.title = plain_label(bold=True)
        self._lay_out()
        self._connect()
        self._add_keys()
        self._retranslate()
        if not at_loss:
            playback.play()

    def select(self, item: ReviewItem) -> None:
        """Show the position in which a review item's move was made, with the move and its reason."""
        self.playback.go_before(item.frame)
        self.board.point_out(item)
        self._describe(item)
        self._announce()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._main_window.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._main_window.dropEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.playback.pause()
        self.closing.emit()

    def _lay_out(self) -> None:
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # names can be long
        self.panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.panel.setMinimumWidth(200)
        self.panel.setMaximumWidth(self.fontMetrics().averageCharWidth() * 52)
        middle = QHBoxLayout()
        middle.addWidget(self.board, 8)
        middle.addWidget(self.panel, 3)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 8)
        column.setSpacing(4)
        column.addWidget(self.title)
        column.addWidget(self.figures)
        column.addLayout(middle, 1)
        column.addWidget(self.timeline)
        column.addWidget(self.controls)
        self.board.setFocus()

    def _connect(self) -> None:
        self.playback.moved.connect(self._on_moved)
        self.playback.loaded.connect(self._on_loaded)
        self.review_job.counted.connect(self._on_counted)
        self.review_job.progressed.connect(self.panel.show_progress)
        self.review_job.ended.connect(self._on_reviewed)
        self.timeline.chosen.connect(self.select)
        self.panel.chosen.connect(self.select)
        self.controls.play_on.clicked.connect(self.play_on_asked)
        self.controls.export.clicked.connect(self.export_asked)

    def _add_keys(self) -> None:
        actions = Actions(self)
        self.board.take_navigation(actions)
        actions.bind("copy", self.copy_asked.emit)
        actions.bind("export", self.export_asked.emit)
        add_keys(self, "Esc Ctrl+W", self.close)
        add_keys(self, "PgDown N", partial(self._select_next, forwards=True))
        add_keys(self, "PgUp Shift+N", partial(self._select_next, forwards=False))
        for key, direction in _LOOK.items():
            add_keys(self, key, partial(self.board.look, *direction))

    def _retranslate(self) -> None:
        setup, recording = self.recording.record.setup, self.recording
        names = board_name(setup.mode, setup.size), recording.player, recording.program
        self.title.setText(BETWEEN.join(filter(None, names)))
        self.setWindowTitle(translate("Replay", "Replay and Review – {app}").format(app=APP_NAME))
        self.timeline.setAccessibleName(translate("Replay", "Timeline"))
        for part in self.figures, self.panel, self.controls:
            part.retranslate()
        self._show_status()
        self._describe(self.selected)

    def _on_loaded(self) -> None:
        self.panel.show_progress()
        self.review_job.start()
        self._show_status()
        if self._at_loss and self.playback.index == 0 and not self.playback.playing:
            self.playback.go_to(len(self.playback.replay.frames) - 1)

    def _on_counted(self, trail: list[Bbbv]) -> None:
        self.figures.trail = trail
        self.figures.show_moment()

    def _on_reviewed(self) -> None:
        review = self.review_job.review
        items = items_of(review, self.playback.replay) if review else []
        self.panel.progress.hide()
        self.panel.set_items(items)
        self.timeline.set_items(items)
        self._show_status()
        self._describe(None)
        fatal = [found for found in items if isinstance(found.what, Judgement) and found.what.fatal]
        if self._at_loss and self.playback.at_end and fatal:  # unless the player has moved on meanwhile
            self.select(fatal[-1])

    def _show_status(self) -> None:
        self.panel.status.setText(self.review_job.status())
        for button in self.controls.play_on, self.controls.export:
            button.setEnabled(self.playback.is_loaded)

    def _on_moved(self) -> None:
        self.board.show_moment()
        self.figures.show_moment()
        self._describe(None)
        if not self.playback.playing:
            self._announce()

    def _describe(self, item: ReviewItem | None) -> None:
        self.selected = item
        self.timeline.show_moment(item)
        self.panel.select(item)
        if item is None:
            self.panel.say(*self._latest_move())
            self.controls.play_on.setText(translate("Replay", "Play from &Here"))
        else:
            self.panel.say(verdict_text.heading(item.what), verdict_text.paragraphs(item.what))
            self.controls.play_on.setText(translate("Replay", "Try Again from &Here"))

    def _latest_move(self) -> tuple[str, list[str]]:
        replay, review = self.playback.replay, self.review_job.review
        index = replay.last_change(self.playback.index)
        frame = replay.frames[index]
        if frame.event is None:
            return translate("Replay", "Before the first move"), []
        if frame.event.kind not in MOVES:
            undone = frame.event.kind is Kind.UNDO
            return translate("Replay", "Undo") if undone else translate("Replay", "Redo"), []
        judgement = review.judgements.get(index) if review else None
        return move_title(frame.event, frame.state), [verdict_text.sentence(judgement)] if judgement else []

    def _select_next(self, forwards: bool) -> None:
        items = self.panel.model.items
        if self.selected is not None:
            row = items.index(self.selected) + (1 if forwards else -1)
        else:
            row = sum(item.frame <= self.playback.index for item in items) - (not forwards)
        if 0 <= row < len(items):
            self.select(items[row])

    def _announce(self) -> None:
        self.board.view.announce(f"{self.panel.heading.text()}\n{self.panel.words.toPlainText()}")
