"""Choosing what to export, with a word on what the file will hold and what that does to the game."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QLayout, QVBoxLayout, QWidget

from ...formats.catalogue import WRITABLE, Format, Holds
from ...ui.context import Moment
from ...ui.style.widgets import plain_label
from ...ui.text import translate


class Choice(NamedTuple):
    format: Format | None  # None for a picture
    with_mines: bool = False

    @property
    def title(self) -> str:
        return translate("Format", self.format.title) if self.format else translate("Export", "Picture")

    @property
    def extension(self) -> str:
        return self.format.extensions[0] if self.format else ".png"


class ExportDialog(QDialog):
    chosen = Signal(object)  # a Choice

    def __init__(self, last: Format | None, moment: Moment, parent: QWidget) -> None:
        super().__init__(parent)
        self._moment, self._live = moment, not moment.state.phase.is_over
        self._formats = [None, *WRITABLE]
        self.setWindowTitle(translate("Export", "Export"))
        self._format = QComboBox()
        self._format.addItems([f"{each.title} ({each.extension})" for each in map(Choice, self._formats)])
        self._format.setCurrentIndex(self._formats.index(last))
        label = plain_label(translate("Export", "&Format:"))
        label.setBuddy(self._format)
        self._mines = QCheckBox(translate("Export", "Include where the &mines are"))
        self._holds = plain_label(role="muted", wrap=True)
        self._warning = plain_label(role="warning", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        accept = buttons.addButton(translate("Export", "&Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        accept.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        column.setContentsMargins(18, 18, 18, 14)
        column.setSpacing(8)
        for widget in label, self._format, self._mines, self._holds, self._warning, buttons:
            column.addWidget(widget)
        metrics = self.fontMetrics()
        for text in self._holds, self._warning:
            text.setFixedSize(metrics.averageCharWidth() * 52, metrics.lineSpacing() * 2 + 2)
        self._warning.setVisible(moment.may_rank)
        self._format.currentIndexChanged.connect(self._follow_format)
        self._mines.toggled.connect(self._describe)
        self.accepted.connect(lambda: self.chosen.emit(self._choice()))
        self._follow_format()

    def _choice(self) -> Choice:
        return Choice(self._formats[self._format.currentIndex()], self._mines.isChecked())

    def _follow_format(self) -> None:
        format_ = self._choice().format
        optional = format_ is not None and Holds.POSITION in format_.holds
        self._mines.setEnabled(optional and self._live)
        self._mines.setChecked(format_ is not None and not (optional and self._live))
        self._describe()

    def _describe(self) -> None:
        format_, with_mines = self._choice()
        if format_ is None:
            holds = translate("Export", "The board as it looks now.")
        elif not with_mines:
            holds = translate("Export", "Only what is visible, to be analysed.")
        elif Holds.MOVES in format_.holds:
            holds = translate("Export", "The mines and the moves, to be replayed.")
        else:
            holds = translate("Export", "The mines, to be played again.")
        warning = translate("Export", "This game is not over. Exporting it makes it assisted.")
        self._holds.setText(holds)
        self._warning.setText(warning if self._moment.costs_rank(with_mines) else "")
