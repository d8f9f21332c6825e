"""The replay's own window. It lays out the parts and keeps them on the same moment."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from ...records.playthrough import Step
from ...records.record import MOVES, Kind
from ...records.recording import Recording
from ...records.reel import Reel
from ...records.summary import Bbbv
from ...session.commands import title
from ...solver.review import Judgement
from ..actions import Actions
from ..parts import Parts
from ..widgets import plain_label
from ..words import APP_NAME, BETWEEN, board_name, translate
from . import sentences
from .figures import Figures
from .findings import Finding, findings_of
from .panel import ReviewPanel
from .playback import Playback
from .screen import Screen
from .study import Study
from .timeline import Timeline
from .transport import Transport, add_keys

_LOOK = {"Shift+Up": (-1, 0), "Shift+Down": (1, 0), "Shift+Left": (0, -1), "Shift+Right": (0, 1)}


class ReplayWindow(QWidget):
    """A game that is unfinished and has had no help is *sealed*: only what its player saw is shown."""

    play_on_asked = Signal()
    unseal_asked = Signal()
    export_asked = Signal()
    copy_asked = Signal()
    closing = Signal()

    def __init__(self, recording: Recording, parts: Parts, *, at_loss: bool = False) -> None:
        """With `at_loss`, it opens on the fatal move instead of playing from the start."""
        super().__init__(parts.window, Qt.WindowType.Window)
        self.setObjectName("replay")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self._main_window = parts.window
        self._at_loss = at_loss
        self.recording = recording
        self.sealed = False
        self.selected: Finding | None = None
        self.playback = playback = Playback(Reel(recording.record), self)
        self.study = Study(recording.record, bool(recording.path), self)
        self.figures = Figures(playback)
        self.board = Screen(playback, recording.path, parts)
        self.panel = ReviewPanel(parts.appearance)
        self.timeline = Timeline(playback, parts.appearance)
        self.transport = Transport(playback, parts.appearance, self)
        self.title = plain_label(bold=True)
        self._lay_out()
        self._connect()
        self._add_keys()
        self._retranslate()
        if not at_loss:
            playback.play()

    def unseal(self) -> None:
        self.sealed = False
        self.board.setFocus()
        self.study.start()
        self._show_status()

    def select(self, finding: Finding) -> None:
        """Show the position in which a finding's move was made, with the move and its reason."""
        self.playback.go_before(finding.frame)
        self.board.point_out(finding)
        self._describe(finding)
        self._announce()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._main_window.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._main_window.dropEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.playback.close()
        self.study.close()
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
        column.addWidget(self.transport)
        self.board.setFocus()

    def _connect(self) -> None:
        self.playback.moved.connect(self._follow)
        self.playback.loaded.connect(self._loaded)
        self.study.counted.connect(self._counted)
        self.study.progressed.connect(self.panel.show_progress)
        self.study.ended.connect(self._reviewed)
        self.timeline.chosen.connect(self.select)
        self.panel.chosen.connect(self.select)
        self.panel.unseal.clicked.connect(self.unseal_asked)
        self.transport.play_on.clicked.connect(self.play_on_asked)
        self.transport.export.clicked.connect(self.export_asked)

    def _add_keys(self) -> None:
        actions = Actions(self)
        self.board.bind_zoom(actions)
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
        for part in self.figures, self.panel, self.transport:
            part.retranslate()
        self._show_status()
        self._describe(self.selected)

    def _loaded(self) -> None:
        self.sealed = self.playback.reel.game.is_clean
        if not self.sealed:
            self.study.start()
        self._show_status()
        if self._at_loss and self.playback.index == 0 and not self.playback.playing:
            self.playback.go_to(len(self.playback.reel.frames) - 1)

    def _counted(self, trail: list[Bbbv]) -> None:
        self.figures.trail = trail
        self.figures.follow()

    def _reviewed(self) -> None:
        review = self.study.review
        findings = findings_of(review, self.playback.reel) if review else []
        self.panel.progress.hide()
        self.panel.set_findings(findings)
        self.timeline.set_findings(findings)
        self._show_status()
        self._describe(None)
        fatal = [found for found in findings if isinstance(found.what, Judgement) and found.what.fatal]
        if self._at_loss and self.playback.at_end and fatal:  # unless the player has moved on meanwhile
            self.select(fatal[-1])

    def _show_status(self) -> None:
        sealed = translate(
            "Replay", "This game is not over. Reviewing it, or playing from here, makes it assisted."
        )
        self.panel.status.setText(sealed if self.sealed else self.study.status())
        self.panel.unseal.setVisible(self.sealed)
        for button in self.transport.play_on, self.transport.export:
            button.setEnabled(self.playback.is_loaded)

    def _follow(self) -> None:
        self.board.follow()
        self.figures.follow()
        self._describe(None)
        if not self.playback.playing:
            self._announce()

    def _describe(self, finding: Finding | None) -> None:
        self.selected = finding
        self.timeline.follow(finding)
        self.panel.select(finding)
        if finding is None:
            self.panel.say(*self._latest_move())
            self.transport.play_on.setText(translate("Replay", "Play from &Here"))
        else:
            self.panel.say(sentences.heading(finding.what), sentences.paragraphs(finding.what))
            self.transport.play_on.setText(translate("Replay", "Try Again from &Here"))

    def _latest_move(self) -> tuple[str, list[str]]:
        reel, review = self.playback.reel, self.study.review
        index = reel.last_change(self.playback.index)
        frame = reel.frames[index]
        if frame.event is None:
            return translate("Replay", "Before the first move"), []
        if frame.event.kind not in MOVES:
            undone = frame.event.kind is Kind.UNDO
            return translate("Replay", "Undo") if undone else translate("Replay", "Redo"), []
        judgement = review.judgements.get(index) if review else None
        return title(Step(frame.event, frame.state)), [sentences.sentence(judgement)] if judgement else []

    def _select_next(self, forwards: bool) -> None:
        findings = self.panel.model.findings
        if self.selected is not None:
            row = findings.index(self.selected) + (1 if forwards else -1)
        else:
            row = sum(finding.frame <= self.playback.index for finding in findings) - (not forwards)
        if 0 <= row < len(findings):
            self.select(findings[row])

    def _announce(self) -> None:
        self.board.view.announce(f"{self.panel.heading.text()}\n{self.panel.words.toPlainText()}")
