"""The Export dialog's questions about a replay for other programs: the player's name, and EVF's version."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from minesweeper_qt.formats.catalogue import MOUSE_REPLAYS, Format
from minesweeper_qt.formats.replays.writing.evf import LATEST, VERSIONS
from minesweeper_qt.formats.writer import ReplayOptions
from minesweeper_qt.records.pointer.recording import MAX_NAME
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.basic import label_for
from minesweeper_qt.ui.widgets.layouts import column


class ReplayFields(QWidget):
    def __init__(self, player: str, asks_name: bool) -> None:
        """A recording that names its player keeps that name, so none is asked for."""
        super().__init__()
        self._name = QLineEdit(player, maxLength=MAX_NAME)
        self._name.setObjectName("player_name")
        self._name.setPlaceholderText(translate("Export", "Optional"))
        label = label_for(self._name, translate("Export", "Player’s &name:"))
        self._older = QCheckBox(translate("Export", "&Version 3, for older programs"))
        column(label, self._name, self._older, on=self, margins=0, spacing=8)
        for widget in () if asks_name else (label, self._name):
            widget.hide()

    def show_for(self, format_: Format | None) -> None:
        self._older.setVisible(format_ is Format.EVF)
        self.setVisible(format_ in MOUSE_REPLAYS)

    def options(self) -> ReplayOptions:
        return ReplayOptions(self._name.text().strip(), min(VERSIONS) if self._older.isChecked() else LATEST)
