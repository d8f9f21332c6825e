"""The dialog behind a result's button for details."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLabel, QWidget

from minesweeper_qt.records.measures.game_measures import GameMeasures, given_bbbv, measure_game
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.session.jobs import SLOW_AFTER_MS
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.measure_text import USUAL_MEASURES, measure_text
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import present
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.measure_grid import MeasureList
from minesweeper_qt.ui.widgets.measures_switch import MeasuresSwitch
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage, largest_size
from minesweeper_qt.ui.widgets.spoken import leave_unread

from .luck import LuckLabel

_OF_THE_PLAY = "effective", "thrp", "corr", "path", "rqp", "stnb"
_OF_THE_BOARD = "openings", "islands", "zini", "human_zini"
_WIDE_LETTERS, _NARROW_LETTERS = 50, 36  # in a line of an explanation, alone and beside other columns
_MARGIN, _LIST_GAP, _FOOT_GAP = 18, 26, 8


class Measures(Feature):
    def on_measures(self) -> None:
        if ending := self.context.session.game.ending:
            present(MeasuresDialog(self.context, ending))


class MeasuresDialog(QDialog):
    def __init__(self, context: Context, ending: Outcome) -> None:
        super().__init__(context.window)
        self._context, self._ending = context, ending
        self._is_measuring = False
        self.setWindowTitle(translate("Measures", "Measures of This Game"))
        further = _OF_THE_PLAY, _OF_THE_BOARD if ending.won else (*_OF_THE_BOARD, "estimated_ms")
        self.usual = MeasureList([*USUAL_MEASURES, "no_flag"])
        self.further = [MeasureList(keys) for keys in further]
        self._luck, self._lists = LuckLabel(context), QWidget()
        self._grid = QGridLayout(self._lists)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_LIST_GAP)
        self._lay_out()
        self._luck.changed.connect(self._arrange)
        context.scorer.measured.connect(self._show_usual)
        self._show_usual()
        self._show_further(context.preferences.settings.show_measures)

    def _lay_out(self) -> None:
        switch = MeasuresSwitch(self._context.preferences)
        switch.toggled.connect(self._show_further)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._foot = row((switch, 1), buttons)
        column(
            (ScrollingPage(self._lists), 1),
            self._luck,
            self._foot,
            on=self,
            margins=_MARGIN,
            spacing=_FOOT_GAP,
        )
        for each in self.usual, *self.further:
            self._grid.addWidget(each)
        leave_unread(*self._lists.findChildren(QLabel))
        buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()

    def _show_usual(self) -> None:
        ending, clicks = self._ending, self._ending.clicks
        values: dict[str, float | str | None] = {
            **dict.fromkeys(USUAL_MEASURES),
            "time_ms": ending.time_ms,
            "clicks": " + ".join(map(str, clicks)),
            "no_flag": translate("Measures", "Yes") if ending.no_flag else translate("Measures", "No"),
        }
        if bbbv := self._context.scorer.bbbv(ending):
            values["bbbv"] = bbbv.total if ending.won else f"{bbbv.solved}/{bbbv.total}"
            earned = bbbv.solved - given_bbbv(self._context.session.game)
            values["rate"] = bbbv_rate(earned, ending.time_ms)
            values["ioe"] = efficiency(earned, clicks.total)
        self.usual.show_values(values)
        spoken = (label.accessibleName() for label in self.usual.values.values())
        self.setAccessibleDescription(translate("Announcer", ". ").join(spoken))

    def _show_further(self, shown: bool) -> None:
        for each in self.further:
            each.setVisible(shown)
        if shown and not self._is_measuring:
            self._is_measuring = True
            game, jobs = self._context.session.game, self._context.jobs
            jobs.in_slices(measure_game(game.record(), game.rules, latest=True), self, self._on_measured)
            jobs.wait(self, SLOW_AFTER_MS / 1000)
        self._arrange()

    def _on_measured(self, game: GameMeasures) -> None:
        for each in self.further:
            each.show_values({key: measure_text(key, game) for key in each.values})
        self._arrange()

    def _arrange(self) -> None:
        """Put the lists side by side as far as the screen allows, and take the size that they then need."""
        lists = [each for each in (self.usual, *self.further) if not each.isHidden()]
        room = largest_size(self)
        for each in lists:
            each.set_line_length(_NARROW_LETTERS if len(lists) > 1 else _WIDE_LETTERS)
        around = QSize(2 * _MARGIN, 2 * _MARGIN + _FOOT_GAP + self._foot.sizeHint().height())
        step = max(each.sizeHint().width() for each in lists) + _LIST_GAP
        columns = max((room.width() - around.width() + _LIST_GAP) // step, 1)
        for place, each in enumerate(lists):
            self._grid.addWidget(each, *divmod(place, columns), Qt.AlignmentFlag.AlignTop)
        size = self._grid.totalSizeHint() + around
        if self._luck.text():
            self._luck.make_room(min(size.width(), room.width()) - 2 * _MARGIN)
            size += QSize(0, self._luck.height() + _FOOT_GAP)
        scroll_bar = QSize(_MARGIN if size.height() > room.height() else 0, 0)
        frame = self.frameGeometry()
        growth = (size + scroll_bar).boundedTo(room) - self.size()
        self.resize(self.size() + growth)
        if self.isVisible():  # it grows to all sides, and stays on the screen
            screen, last = self.screen().availableGeometry(), frame.size() + growth
            left = min(frame.left() - growth.width() // 2, screen.right() + 1 - last.width())
            top = min(frame.top() - growth.height() // 2, screen.bottom() + 1 - last.height())
            self.move(max(left, screen.left()), max(top, screen.top()))
