"""Working the Export dialog."""

from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
)

from minesweeper_qt.features.files.export.dialog import ExportDialog
from tests.player import press_button

OPENED = ("00000", "00000", "11211", "UUUUU")


def choose(player, extension, tick_mines=False, button="Export"):
    """Fill in the Export dialog, and return its warning."""
    dialog = player.dialog(ExportDialog)
    press_button(
        dialog,
        ({".png": "Picture"} | dict.fromkeys([".msqt", ".evf", ".rawvf"], "Replay")).get(extension, "Board"),
    )
    formats = dialog.findChild(QComboBox)
    formats.setCurrentIndex(
        next(n for n in range(formats.count()) if f"({extension})" in formats.itemText(n))
    )
    if tick_mines:
        press_button(dialog, "Include where the mines are")
    (warning,) = [
        label.text() for label in dialog.findChildren(QLabel) if label.property("role") == "warning"
    ]
    player.answer(button)
    return warning
