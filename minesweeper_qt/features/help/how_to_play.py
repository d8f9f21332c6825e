"""How to Play, beside the list of keys."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QScrollArea,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...core.problem import phrase
from ...ui.board.tiles import draw_tile
from ...ui.shell.actions import BOARD_KEYS, COMMANDS, plain_text
from ...ui.style.appearance import Appearance
from ...ui.style.widgets import plain_label
from ...ui.text import translate

_LESSONS = [
    (
        ["01U", "01U", "011"],
        phrase("Help", "Open every safe cell"),
        phrase(
            "Help",
            "Click or tap a cell to open it. A number tells how many of the eight cells around it hold a "
            "mine. The first cell is always safe.",
        ),
    ),
    (
        ["000", "011", "01F"],
        phrase("Help", "Flag the mines"),
        phrase(
            "Help",
            "This 1 touches one covered cell, so that cell is a mine. Right-click or long-press to flag it.",
        ),
    ),
    (
        ["F1p", "11p", "ppp"],
        phrase("Help", "Chord to go faster"),
        phrase(
            "Help",
            "When a number has all its flags, click it to open the rest of its neighbours. Both buttons "
            "together, or the middle one, do the same.",
        ),
    ),
    (
        ["01U", "12X", "U@U"],
        phrase("Help", "Nothing is final"),
        phrase(
            "Help",
            "Undo takes back any move, a fatal one too, and a hint tells you why a cell is safe. Either "
            "makes the game assisted: it is kept, but sets no record.",
        ),
    ),
]
_TILE = 28


class _Picture(QWidget):
    def __init__(self, looks: list[str], appearance: Appearance) -> None:
        super().__init__()
        self._looks = looks
        self._appearance = appearance
        self.setFixedSize(len(looks[0]) * _TILE, len(looks) * _TILE)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = round(_TILE * self.devicePixelRatio())
        with QPainter(self) as painter:
            for row, looks in enumerate(self._looks):
                for col, look in enumerate(looks):
                    tile = draw_tile(look, pixels, self._appearance.theme)
                    painter.drawImage(QRect(col * _TILE, row * _TILE, _TILE, _TILE), tile)


class HelpDialog(QDialog):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Help", "How to Play"))
        halves = QHBoxLayout()
        halves.addWidget(_lessons(appearance), 1)
        halves.addWidget(_keys(), 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(halves)
        column.addWidget(buttons)
        self.resize(QSize(940, 520).boundedTo(self.screen().availableSize() * 0.92))


def _lessons(appearance: Appearance) -> QWidget:
    page = QWidget()
    grid = QGridLayout(page)
    grid.setSpacing(16)
    for row, (looks, heading, text) in enumerate(_LESSONS):
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(plain_label(translate("Help", heading), scale=1.15, bold=True))
        words.addWidget(plain_label(translate("Help", text), wrap=True))
        words.addStretch()
        grid.addWidget(_Picture(looks, appearance), row, 0, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(words, row, 1)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(page)
    return area


def _keys() -> QWidget:
    table = QTreeWidget()
    table.setObjectName("keys")
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setHeaderLabels([translate("Help", "Keys"), translate("Help", "What they do")])
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    for spec in (BOARD_KEYS | COMMANDS).values():
        if spec.keys:
            keys = [
                QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
                for key in spec.keys.split()
            ]
            table.addTopLevelItem(
                QTreeWidgetItem(
                    [",  ".join(dict.fromkeys(keys)), plain_text(translate("Actions", spec.text))]
                )
            )
    return table
