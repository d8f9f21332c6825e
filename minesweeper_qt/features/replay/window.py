"""The replay's own window, which lays out the parts and keeps them on the same moment."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from minesweeper_qt.modes import rules_of
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.solver.advice.review import Judgement
from minesweeper_qt.ui.actions.actions import key_name
from minesweeper_qt.ui.board.speech.reading_keys import read_aloud
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import app_title, tooltip, translate
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage
from minesweeper_qt.ui.widgets.tool_window import ToolWindow, bring_to_front

from .board import ReplayBoard
from .figures import Figures
from .header import ReplayHeader
from .playback import Playback
from .playback_controls import PlaybackControls, add_keys
from .review.commentary import Commentary
from .review.explanations import item_stage, move_stage, proof_length
from .review.items import ReviewItem, detour_items, items_of
from .review.job import ReviewJob
from .review.odds import ReplayOdds
from .review.panel import ReviewPanel
from .route.job import RouteJob
from .route.window import RouteWindow
from .timeline import Timeline

_LOOK = {"Shift+Up": (-1, 0), "Shift+Down": (1, 0), "Shift+Left": (0, -1), "Shift+Right": (0, 1)}
_MARGIN = 10
_SIDE_LINES = 17  # the side column's width, in heights of a line of text
_LEAST_LINES = 28  # the window's least height, likewise
_AMPLE_LINES = 36  # and its first, which leaves room for a proof
_LIST_SHARE = 0.2  # of the window's height
_SCREEN_SHARE = 0.92


class ReplayWindow(ToolWindow):
    play_on_asked = Signal()
    export_asked = Signal()
    copy_asked = Signal()

    def __init__(self, recording: Recording, context: Context, *, at_loss: bool) -> None:
        """With `at_loss`, it opens on the fatal move instead of playing from the start."""
        super().__init__(context.window, "replay")
        self.setAcceptDrops(True)
        self._context, self._main_window = context, context.window
        self._at_loss = at_loss
        self.recording = recording
        self._is_selecting = False
        self.selected: ReviewItem | None = None
        self._step = 0  # of the selected item's proof
        self._spoken = ""
        self._odds_switch = self.commands.bind("probabilities", self._announce_odds)
        self._route_switch = add_keys(self, "C", self._announce_status)
        self._route_switch.setCheckable(True)
        self._watch = add_keys(self, "Shift+C", self._watch_route)
        frames = ReplayFrames(recording.record, rules_of(recording.record.setup))
        self.playback = playback = Playback(frames, context.jobs, self)
        self.review_job = ReviewJob(recording.record, recording.is_foreign, context.jobs, self)
        self.route_job = RouteJob(playback, recording.is_foreign, context.jobs, self)
        self.board = ReplayBoard(playback, context)
        self.odds = ReplayOdds(playback, self.board.view, self._odds_switch, context.jobs)
        self.timeline = Timeline(playback, context.appearance)
        self.controls = PlaybackControls(
            playback, [self._odds_switch, self._route_switch], context.appearance, self
        )
        self.header = ReplayHeader(recording, playback, context.appearance)
        self.figures = Figures(playback, context)
        if recording.record.setup.opened:  # both would credit the player with the cells open at the start
            self.figures.hide()
            self._route_switch.setEnabled(False)
            self.controls.boxes[self._route_switch].hide()
        self.panel = ReviewPanel(context.appearance)
        self.commentary = Commentary(context, recording.record.id)
        self._export, self._play_on, self._side = QPushButton(), QPushButton(), QWidget()
        self._lay_out()
        self._connect()
        self._add_keys()
        keep_translated(self, self._retranslate)
        self._wrap_board(context.board.view.cell_size)
        if not at_loss:
            playback.play()

    def select(self, item: ReviewItem) -> None:
        """Show the position in which a review item's move was made, with the move and its verdict."""
        if item == self.selected and not self._step:  # a click in the list reports it twice
            return
        self._is_selecting = True
        self.playback.go_before(item.frame)
        self._is_selecting = False
        self._describe(item)
        self._announce()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.set_height_limit(round(self.height() * _LIST_SHARE))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._main_window.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._main_window.dropEvent(event)

    def _lay_out(self) -> None:
        facts = QWidget()
        column(self.header, self.figures, _rule(), self.panel, on=facts, margins=0, spacing=_MARGIN)
        buttons = row(self._export, (self._play_on, 1), spacing=6)
        side = ScrollingPage(facts), _rule(), (self.commentary, 1), buttons
        column(*side, on=self._side, margins=(0, 4, 4, 4), spacing=_MARGIN)
        main = column((self.board, 1), self.timeline, self.controls, spacing=0)
        row((main, 1), self._side, on=self, margins=_MARGIN, spacing=_MARGIN)
        line = self.fontMetrics().height()
        self._side.setFixedWidth(_SIDE_LINES * line)
        self._side.setMinimumHeight(min(_LEAST_LINES * line, self._room().height() - 2 * _MARGIN))
        self.board.setFocus()

    def _room(self) -> QSize:
        return self._main_window.screen().availableSize() * _SCREEN_SHARE

    def _wrap_board(self, cell_size: int) -> None:
        """Take the size that the board needs, with cells no smaller than the game's if the screen allows."""
        screen = self._room()
        if self.minimumSizeHint().width() > screen.width():
            self.controls.stack_switches()
        under = self.timeline.height() + self.controls.sizeHint().height()
        around = QSize(self._side.width() + 3 * _MARGIN, under + 2 * _MARGIN)
        size = self.board.size_within(cell_size, screen - around) + around
        height = _AMPLE_LINES * self.fontMetrics().height()
        if self.figures.more.isChecked():
            height += self.figures.further.sizeHint().height()
        self.resize(size.expandedTo(QSize(0, height)).boundedTo(screen))

    def _connect(self) -> None:
        self.closing.connect(self.playback.pause)
        self.playback.moved.connect(self._on_moved)
        self.playback.loaded.connect(self._on_loaded)
        self.review_job.counted.connect(self._on_counted)
        self.review_job.progressed.connect(self._on_progressed)
        self.review_job.ended.connect(self._on_reviewed)
        self._route_switch.toggled.connect(self._on_route_toggled)
        self.route_job.ended.connect(self._on_routed)
        self.odds.changed.connect(self._show_odds)
        self.timeline.chosen.connect(self.select)
        self.panel.chosen.connect(self.select)
        self.commentary.stepped.connect(self._step_proof)
        self._play_on.clicked.connect(self.play_on_asked)
        self._export.clicked.connect(self.export_asked)

    def _add_keys(self) -> None:
        self.board.take_navigation(self.commands)
        self.commands.bind("copy", self.copy_asked.emit)
        self.commands.bind("export", self.export_asked.emit)
        self.close_action.setShortcuts([QKeySequence("Esc"), QKeySequence("Ctrl+W")])
        add_keys(self, "PgDown N", partial(self._select_next, forwards=True))
        add_keys(self, "PgUp Shift+N", partial(self._select_next, forwards=False))
        add_keys(self, "H F4", partial(self._step_proof, 1))
        add_keys(self, "Shift+H Backspace", partial(self._step_proof, -1))
        for command in "say_row", "say_board":  # the neighbours' key goes to the next moment here
            self.commands.bind(command, partial(read_aloud, self.board.view, command))
        for key, direction in _LOOK.items():
            add_keys(self, key, partial(self.board.look, *direction))

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Replay", "Review – {app}").format(app=app_title()))
        self._export.setText(translate("Replay", "&Export…"))
        odds, route = self.controls.boxes.values()
        odds.setText(translate("Replay", "Probabilities ({key})").format(key=key_name(self._odds_switch)))
        route.setText(translate("Route", "Fewest clicks ({key})").format(key=key_name(self._route_switch)))
        about = translate("Route", "Compare this game with a short way to clear its board.")
        route.setToolTip(tooltip(about))
        route.setAccessibleDescription(about)
        self._watch.setText(translate("Route", "Watch the route ({key})").format(key=key_name(self._watch)))
        for part in self.header, self.figures, self.panel, self.commentary, self.timeline, self.controls:
            part.retranslate()
        self.setAccessibleDescription(self.header.warning.text())
        self._show_status()
        self._show_odds()
        self._describe(self.selected, self._step)

    def _on_loaded(self) -> None:
        self.review_job.start()
        if self._route_switch.isChecked():
            self.route_job.start()
        self._show_status()
        if self._at_loss and self.playback.index == 0 and not self.playback.playing:
            self.playback.go_to(len(self.playback.replay.frames) - 1)

    def _on_counted(self, trail: list[Bbbv]) -> None:
        self.timeline.set_trail(trail)
        self.figures.trail = trail
        self.figures.show_moment()

    def _on_reviewed(self) -> None:
        if self._route_switch.isChecked():
            return
        items = self._list_items()
        fatal = [item for item in items if isinstance(item.what, Judgement) and item.what.fatal]
        if self._at_loss and self.playback.at_end and fatal:  # unless the player has moved on meanwhile
            self.select(fatal[-1])

    def _on_route_toggled(self, is_on: bool) -> None:
        if is_on:
            self.route_job.start()
        self._list_items()

    def _on_routed(self) -> None:
        if self._route_switch.isChecked():
            self._list_items()
            self._announce_status()

    def _list_items(self) -> list[ReviewItem]:
        """List the review's moments, or else those of the route while that is asked for."""
        review, comparison, replay = self.review_job.review, self.route_job.comparison, self.playback.replay
        if self._route_switch.isChecked():
            items = detour_items(comparison.detours, replay) if comparison else []
        else:
            items = items_of(review, replay) if review else []
        self.panel.set_items(items)
        self.timeline.set_items(items)
        self._show_status()
        self.board.show_moment()
        self._describe(None)
        return items

    def _watch_route(self) -> None:
        if comparison := self.route_job.comparison:
            self.playback.pause()
            window = next((each for each in self.findChildren(RouteWindow) if each.isVisible()), None)
            window = window or RouteWindow(comparison, self._context, self.board.view.cell_size, self)
            bring_to_front(window)

    def _on_progressed(self, share: float) -> None:
        if not self._route_switch.isChecked():
            self.panel.show_progress(share)

    def _announce_status(self) -> None:
        self.board.view.announce(self.panel.status.text())

    def _show_status(self) -> None:
        is_route = self._route_switch.isChecked()
        job = self.route_job if is_route else self.review_job
        self.panel.show_words(job.status(), "" if is_route else self.review_job.luck())
        self.panel.show_progress() if self._context.jobs.is_busy(job) else self.panel.progress.hide()
        self._watch.setEnabled(is_route and self.route_job.comparison is not None)
        self.panel.links.show_links("", [self._watch] if self._watch.isEnabled() else [])
        for button in self._play_on, self._export:
            button.setEnabled(self.playback.is_loaded)

    def _show_odds(self) -> None:
        self.commentary.show_odds(self._odds_switch.isChecked(), self.odds.remark())

    def _on_moved(self) -> None:
        self.board.show_moment()
        self.figures.show_moment()
        self._describe(None)
        if not (self.playback.playing or self._is_selecting):
            self._announce()

    def _describe(self, item: ReviewItem | None, step: int = 0) -> None:
        self.selected, self._step = item, step
        self.timeline.show_moment(item)
        self.panel.select(item)
        self.figures.name_moment(item)
        replay, review = self.playback.replay, self.review_job.review
        if item is None:
            index = replay.last_change(self.playback.index)
            stage, self._spoken = move_stage(
                replay.frames[index], review.judgements.get(index) if review else None
            )
            self._play_on.setText(translate("Replay", "Play from &Here"))
        else:
            stage, self._spoken = item_stage(item, step, replay)
            self.board.point_out(item, stage)
            self._play_on.setText(translate("Replay", "Try Again from &Here"))
        self.commentary.offer_practice(item, replay)
        self.commentary.show_stage(stage, self._spoken, step, proof_length(item, replay))

    def _step_proof(self, by: int) -> None:
        if self.selected and 0 <= self._step + by <= proof_length(self.selected, self.playback.replay):
            self._describe(self.selected, self._step + by)
            self._announce()

    def _select_next(self, forwards: bool) -> None:
        items = self.panel.model.items
        if self.selected is not None:
            at = items.index(self.selected) + (1 if forwards else -1)
        else:
            at = sum(item.frame <= self.playback.index for item in items) - (not forwards)
        if 0 <= at < len(items):
            self.select(items[at])

    def _announce(self) -> None:
        self.board.view.announce(self._spoken)

    def _announce_odds(self) -> None:
        if self._odds_switch.isChecked():
            self.board.view.announce(
                self.odds.remark() or translate("Replay", "The probabilities are showing.")
            )
        else:
            self.board.view.announce(translate("Replay", "The probabilities are hidden."))


def _rule() -> QFrame:
    rule = QFrame()
    rule.setFixedHeight(1)
    rule.setStyleSheet("background: rgba(128, 128, 128, 80);")  # faint on every theme
    return rule
