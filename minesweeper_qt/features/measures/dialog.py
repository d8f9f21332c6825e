"""The dialog behind a result's button for details."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from minesweeper_qt.records.measures.game_measures import GameMeasures, measure_game
from minesweeper_qt.records.metrics import bbbv_rate, efficiency
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.session.jobs import SLOW_AFTER_MS
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.measure_text import (
    UNDEFINED,
    USUAL_MEASURES,
    measure_meaning,
    measure_name,
    measure_text,
    value_text,
)
from minesweeper_qt.ui.text import seconds, translate
from minesweeper_qt.ui.widgets.basic import plain_label
from minesweeper_qt.ui.widgets.dialogs import present
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage, largest_size

_WAITING = "…"
_NO_FLAG = "no_flag"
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
        usual = {key: (measure_name(key), measure_meaning(key)) for key in USUAL_MEASURES}
        usual[_NO_FLAG] = (
            translate("Measures", "No flags"),
            translate("Measures", "Whether the game was played without placing any flag."),
        )
        further = _OF_THE_PLAY, _OF_THE_BOARD if ending.won else (*_OF_THE_BOARD, "estimated_ms")
        self.usual = _MeasureList(usual)
        self.further = [
            _MeasureList({key: (measure_name(key), measure_meaning(key)) for key in keys}) for keys in further
        ]
        self._lists, self._foot = QWidget(), QHBoxLayout()
        self._grid = QGridLayout(self._lists)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_LIST_GAP)
        self._lay_out()
        context.scorer.measured.connect(self._show_usual)
        self._show_usual()
        self._show_further(context.preferences.settings.more_measures)

    def _lay_out(self) -> None:
        preferences = self._context.preferences
        more = QCheckBox(translate("Measures", "More meas&ures"))
        more.setChecked(preferences.settings.more_measures)
        more.toggled.connect(self._show_further)
        always = QCheckBox(translate("Measures", "&Show the main ones with every result"))
        always.setChecked(preferences.settings.show_measures)
        always.toggled.connect(lambda on: preferences.change(show_measures=on))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column, row, switches = QVBoxLayout(self), self._foot, QVBoxLayout()
        column.setContentsMargins(*[_MARGIN] * 4)
        column.setSpacing(_FOOT_GAP)
        column.addWidget(ScrollingPage(self._lists), 1)
        column.addLayout(row)
        switches.addWidget(more)
        switches.addWidget(always)
        row.addLayout(switches, 1)
        row.addWidget(buttons, alignment=Qt.AlignmentFlag.AlignBottom)
        for each in self.usual, *self.further:
            self._grid.addWidget(each)
        buttons.setFocus()

    def _show_usual(self) -> None:
        ending, clicks = self._ending, self._ending.clicks
        texts = dict.fromkeys(USUAL_MEASURES, UNDEFINED) | {
            "time_ms": seconds(ending.time_ms),
            "clicks": " + ".join(map(str, clicks)),
            _NO_FLAG: translate("Measures", "Yes") if ending.no_flag else translate("Measures", "No"),
        }
        if bbbv := self._context.scorer.bbbv(ending):
            texts["bbbv"] = str(bbbv.total) if ending.won else f"{bbbv.solved}/{bbbv.total}"
            texts["rate"] = value_text("rate", bbbv_rate(bbbv.solved, ending.time_ms))
            texts["ioe"] = value_text("ioe", efficiency(bbbv.solved, clicks.total))
        self.usual.show_values(texts)

    def _show_further(self, shown: bool) -> None:
        self._context.preferences.change(more_measures=shown)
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
        scroll_bar = QSize(_MARGIN if size.height() > room.height() else 0, 0)
        frame = self.frameGeometry()
        growth = (size + scroll_bar).boundedTo(room) - self.size()
        self.resize(self.size() + growth)
        if self.isVisible():  # it grows to all sides, and stays on the screen
            screen, last = self.screen().availableGeometry(), frame.size() + growth
            left = min(frame.left() - growth.width() // 2, screen.right() + 1 - last.width())
            top = min(frame.top() - growth.height() // 2, screen.bottom() + 1 - last.height())
            self.move(max(left, screen.left()), max(top, screen.top()))


class _MeasureList(QWidget):
    """Measures one under another, each with its name and meaning beside its value."""

    def __init__(self, measures: dict[str, tuple[str, str]]) -> None:
        super().__init__()
        self._names = {key: name for key, (name, _) in measures.items()}
        self._explanations: list[QLabel] = []
        self.values = {key: plain_label(scale=1.3, bold=True) for key in measures}
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(2)
        for number, (key, (name, meaning)) in enumerate(measures.items()):
            value, row = self.values[key], 3 * number
            value.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            value.setAccessibleDescription(meaning)
            self._explanations.append(plain_label(meaning, role="muted", wrap=True))
            self._explanations[-1].setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(value, row, 0, 2, 1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(plain_label(name, bold=True), row, 1)
            grid.addWidget(self._explanations[-1], row + 1, 1)
            grid.setRowMinimumHeight(row + 2, 8)
        self.show_values(dict.fromkeys(measures, _WAITING))

    def set_line_length(self, letters: int) -> None:
        width = self.fontMetrics().averageCharWidth() * letters
        for label in self._explanations:
            label.setFixedSize(width, 0)  # the height that Qt works out depends on the least size
            label.setFixedHeight(label.heightForWidth(width))
        self._grid.activate()

    def show_values(self, texts: dict[str, str]) -> None:
        for key, text in texts.items():
            self.values[key].setText(text)
            self.values[key].setAccessibleName(f"{self._names[key]}: {text}")
