"""The dialog behind a result's button for details."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QGridLayout, QHBoxLayout, QLayout

from ...core.problem import phrase
from ...records.metrics import bbbv_rate, efficiency
from ...records.playthrough import Outcome
from ...ui.context import Context, Feature
from ...ui.shell.dialogs import present
from ...ui.style.widgets import plain_label
from ...ui.text import percent, seconds, translate

_UNKNOWN = "–"
_MEASURES = (
    (
        phrase("Measures", "Time"),
        phrase("Measures", "From the first cell opened to the last move. Pauses do not count."),
    ),
    (
        "3BV",
        phrase(
            "Measures", "The fewest clicks that clear this board without flags. More means a harder board."
        ),
    ),
    (
        "3BV/s",
        phrase("Measures", "How much of that you cleared each second. It compares speed between boards."),
    ),
    (
        phrase("Measures", "Clicks"),
        phrase("Measures", "Opens + marks + chords, with those that changed nothing."),
    ),
    (
        phrase("Measures", "Efficiency"),
        phrase("Measures", "The 3BV cleared for each click. Good chords can take it over 100 %."),
    ),
    (
        phrase("Measures", "No flags"),
        phrase("Measures", "Whether the game was played without placing any flag."),
    ),
)


class Measures(Feature):
    def on_measures(self) -> None:
        if ending := self.context.session.game.ending:
            present(MeasuresDialog(self.context, ending))


class MeasuresDialog(QDialog):
    def __init__(self, context: Context, ending: Outcome) -> None:
        super().__init__(context.window)
        self._scorer, self._ending = context.scorer, ending
        self.setWindowTitle(translate("Measures", "Measures of This Game"))
        self.values = [plain_label(scale=1.3, bold=True) for _ in _MEASURES]
        grid = QGridLayout(self)
        grid.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        grid.setContentsMargins(20, 18, 20, 14)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(2)
        for number, ((name, meaning), value) in enumerate(zip(_MEASURES, self.values, strict=True)):
            explanation = plain_label(translate("Measures", meaning), role="muted", wrap=True)
            explanation.setFixedWidth(self.fontMetrics().averageCharWidth() * 50)
            value.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            value.setAccessibleDescription(explanation.text())
            grid.addWidget(
                value, 3 * number, 0, 2, 1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
            )
            grid.addWidget(plain_label(translate("Measures", name), bold=True), 3 * number, 1)
            grid.addWidget(explanation, 3 * number + 1, 1)
            grid.setRowMinimumHeight(3 * number + 2, 8)
        always = QCheckBox(translate("Measures", "&Show these with every result"))
        always.setChecked(context.preferences.settings.show_measures)
        always.toggled.connect(lambda on: context.preferences.change(show_measures=on))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        row = QHBoxLayout()
        row.addWidget(always, 1)
        row.addWidget(buttons)
        grid.addLayout(row, grid.rowCount(), 0, 1, 2)
        buttons.setFocus()
        context.scorer.measured.connect(self._show_values)
        self._show_values()

    def _show_values(self) -> None:
        ending, clicks = self._ending, self._ending.clicks
        bbbv = rate = share = _UNKNOWN
        if measured := self._scorer.bbbv(ending):
            bbbv = str(measured.total) if ending.won else f"{measured.solved}/{measured.total}"
            speed = bbbv_rate(measured.solved, ending.time_ms)
            rate, share = (
                _UNKNOWN if speed is None else f"{speed:.2f}",
                percent(efficiency(measured.solved, clicks.total)),
            )
        no_flag = translate("Measures", "Yes") if ending.no_flag else translate("Measures", "No")
        texts = seconds(ending.time_ms), bbbv, rate, " + ".join(map(str, clicks)), share, no_flag
        for (name, _), label, text in zip(_MEASURES, self.values, texts, strict=True):
            label.setText(text)
            label.setAccessibleName(f"{translate('Measures', name)}: {text}")
