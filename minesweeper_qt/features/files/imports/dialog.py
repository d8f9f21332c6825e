"""The dialog that reads the replays, asks which names are the player's, adds their games and reports."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.session.jobs import Done
from minesweeper_qt.storage.files import explained
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.imports.reading import Survey, add_games, read_replays
from minesweeper_qt.system.scratch import Scratch
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.job_progress import ProgressBar
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.scrolling_page import largest_size
from minesweeper_qt.ui.widgets.spoken import announce

from . import report
from .names import NameList

_WIDTH_LINES, _LIST_LINES = 34, 24  # the dialog's size, in heights of a line of text


class ImportDialog(QDialog):
    def __init__(self, context: Context, paths: list[Path]) -> None:
        with explained():
            self._scratch = Scratch()
        super().__init__(context.window)
        self._context, self._paths = context, [path.absolute() for path in paths]
        self._survey = Survey.empty()
        self._count_before: int | None = None  # of the imported games, while more are being added
        self.setWindowTitle(translate("Import", "Import Replays"))
        self.heading = plain_label(scale=1.2, bold=True, wrap=True)
        self.text = plain_label(wrap=True)
        self.progress = ProgressBar()
        self.names = NameList()
        self._all = QCheckBox(translate("Import", "&All names"))
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(translate("Import", "Files that need a look"))
        self._import, self._cancel = QPushButton(), QPushButton(translate("Import", "Cancel"))
        self._statistics = QPushButton(translate("Import", "Show &Statistics"))
        self._close = QPushButton(translate("Import", "Close"))
        self._parts = self._lay_out()
        self._connect()
        now = context.session.clock.wall_time()
        work = partial(read_replays, self._paths, self._scratch.path, context.database.path, now)
        self._start(work, translate("Import", "Reading the replays…"), self._on_read)

    def reject(self) -> None:
        """Cancel. If games were being added, stay to say how many were."""
        self._context.jobs.cancel(self)
        if self._count_before is None:
            super().reject()
        else:
            self._finish(
                translate("Import", "The import was stopped. Import the same files again to add the rest.")
            )

    def _lay_out(self) -> list[QWidget]:
        """Return the parts that come and go."""
        buttons, row = [self._import, self._cancel, self._statistics, self._close], QHBoxLayout()
        row.addWidget(self._all)
        row.addStretch()
        for button in buttons:
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 18, 20, 16)
        column.setSpacing(10)
        for part in self.heading, self.text, self.progress:
            column.addWidget(part)
        column.addWidget(self.names, 1)
        column.addWidget(self.details, 1)
        column.addLayout(row)
        return [self.progress, self.names, self.details, self._all, *buttons]

    def _connect(self) -> None:
        for button in self.progress.cancel, self._cancel, self._close:
            button.clicked.connect(self.reject)
        self._import.clicked.connect(self._add)
        self._statistics.clicked.connect(self._show_statistics)
        self._all.clicked.connect(self.names.tick_all)
        self._all.clicked.connect(self._on_ticked)
        self.names.itemChanged.connect(self._on_ticked)
        self.finished.connect(self._let_go)
        self._context.window.closing.connect(self._let_go)

    def _start(self, work: Callable[..., Any], heading: str, done: Done) -> None:
        self.progress.bar.setMaximum(0)
        self._show_step(heading, "", self.progress)
        self.progress.cancel.setFocus()
        job = self._context.jobs.in_process(work, self, done, self._on_failed, reports=True)
        job.progressed.connect(self.progress.show_share)

    def _on_read(self, survey: Survey) -> None:
        self._survey = survey
        if not survey.players:
            kinds = translate("Import", "No AVF, EVF, EVFS, MVF, RAWVF or RMV files were found.")
            self._finish("" if survey.known or survey.failures else kinds)
            return
        self.names.fill(survey.players)
        self._on_ticked()
        text = translate(
            "Import",
            "The games of the ticked names join your history, your plots and your training. "
            "They change no streak or record that you made here.",
        )
        if survey.known:  # which is why the player's own name may not be in the list
            text = f"{report.known_games(survey.known)} {text}"
        heading = translate("Import", "Which names are yours?")
        self._show_step(heading, text, self.names, self._all, self._import, self._cancel)
        self._import.setDefault(True)
        self.names.setFocus()

    def _on_ticked(self) -> None:
        chosen = self.names.chosen()
        games = sum(player.games for player in chosen)
        self._all.setChecked(len(chosen) == len(self._survey.players))
        self._import.setText(translate("Import", "&Import %Ln Game(s)", "", games))
        self._import.setEnabled(games > 0)

    def _add(self) -> None:
        database, names = self._context.database, [player.name for player in self.names.chosen()]
        self._count_before = database.read(imported.count)
        work = partial(add_games, self._scratch.path, database.path, names)
        self._start(work, translate("Import", "Adding the games…"), self._on_added)

    def _on_added(self, result: tuple[int, list[ProblemError]]) -> None:
        self._finish(" ".join(map(say, result[1])))

    def _on_failed(self, problem: ProblemError) -> None:
        self._finish(say(problem))

    def _finish(self, remark: str) -> None:
        before, self._count_before = self._count_before, None
        added = 0 if before is None else max(self._context.database.read(imported.count) - before, 0)
        heading = translate("Import", "%Ln game(s) imported", "", added)
        names = {player.name for player in self.names.chosen()} if added else set()
        self.details.setPlainText(details := report.details(self._survey, names, self._paths))
        shown = [self._close, *[self.details] * bool(details), *[self._statistics] * bool(added)]
        text = " ".join(filter(None, [remark, report.summary(self._survey)]))
        self._show_step(heading if added else translate("Import", "Nothing was imported."), text, *shown)
        self._close.setDefault(True)
        self._close.setFocus()

    def _show_step(self, heading: str, text: str, *shown: QWidget) -> None:
        self.heading.setText(heading)
        self.text.setText(text)
        self.text.setVisible(bool(text))
        for part in self._parts:
            part.setVisible(part in shown)
        self._fit(has_list=self.names in shown or self.details in shown)
        self.setAccessibleDescription(spoken := f"{heading} {text}")
        announce(self, spoken)

    def _fit(self, has_list: bool) -> None:
        line = self.fontMetrics().height()
        if layout := self.layout():
            layout.activate()
        height = _LIST_LINES * line if has_list else self.heightForWidth(_WIDTH_LINES * line)
        self.resize(QSize(_WIDTH_LINES * line, height).boundedTo(largest_size(self)))
        if self.isVisible():  # stay over the middle of the window, and on the screen
            room, tall = self.screen().availableGeometry(), self.frameGeometry().height()
            top = self._context.window.frameGeometry().center().y() - tall // 2
            self.move(self.x(), max(min(top, room.bottom() - tall), room.top()))

    def _show_statistics(self) -> None:
        self.accept()
        QTimer.singleShot(0, self._context.window, self._context.actions["statistics"].trigger)

    def _let_go(self) -> None:
        self._context.jobs.cancel(self)
        self._scratch.close()
