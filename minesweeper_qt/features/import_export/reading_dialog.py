"""Showing how a text grid was read, and asking for a mine count that it does not give."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from ...core.limits import Size
from ...core.position import StaticPosition, VisibleBoard
from ...core.symbols import COVERED, FLAG, MINE, OTHER_MINE, QUESTION, SAFE
from ...formats.content import BarePosition, BoardFile, Reading
from ...ui.board.widget import BoardWidget
from ...ui.shell.actions import Actions
from ...ui.style.appearance import Appearance
from ...ui.style.widgets import plain_label
from ...ui.text import BETWEEN, size_name, translate

_SHOW_MINES = str.maketrans(MINE + SAFE, OTHER_MINE + COVERED)
_SKIPPED_SHOWN = 3


class ReadingDialog(QDialog):
    confirmed = Signal(object)  # the BoardFile, or the BarePosition with its mine count

    def __init__(self, reading: Reading, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        assert isinstance(reading.content, BoardFile | BarePosition)
        self._content = content = reading.content
        self._mines: QSpinBox | None = None
        self.setWindowTitle(translate("Reading", "Check the Board"))
        self.preview = BoardWidget(VisibleBoard.of_rows(*_picture_of(content)), appearance, "preview")
        self.preview.take_navigation(Actions(self))
        self.preview.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(8)
        column.addWidget(plain_label(_heading(content), scale=1.15, bold=True, wrap=True))
        for remark in _remarks(reading):
            column.addWidget(plain_label(remark, role="muted", wrap=True))
        column.addWidget(self.preview, 1)
        if isinstance(content, BarePosition) and not content.mines_known:
            column.addLayout(self._ask_for_mines(content.position))
        column.addWidget(self._buttons())
        self.accepted.connect(self._confirm)
        self.resize(560, 460)

    def _ask_for_mines(self, position: StaticPosition) -> QHBoxLayout:
        self._mines = box = QSpinBox()
        box.setRange(0, sum(map("".join(position.rows).count, COVERED + FLAG + QUESTION)))
        box.setValue(position.mines)
        box.selectAll()
        label = plain_label(translate("Reading", "&Mines on the whole board, flagged ones included:"))
        label.setBuddy(box)
        row = QHBoxLayout()
        row.addWidget(label)
        row.addWidget(box)
        row.addStretch()
        return row

    def _buttons(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        playable = isinstance(self._content, BoardFile)
        text = translate("Reading", "&Play") if playable else translate("Reading", "&Analyse")
        buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _confirm(self) -> None:
        content = self._content
        if self._mines is not None and isinstance(content, BarePosition):
            self._mines.interpretText()  # its range keeps the count within the covered cells
            content = BarePosition(content.position._replace(mines=self._mines.value()))
        self.confirmed.emit(content)


def _picture_of(content: BoardFile | BarePosition) -> StaticPosition:
    if isinstance(content, BarePosition):
        return content.position
    return StaticPosition(tuple(row.translate(_SHOW_MINES) for row in content.layout), content.size.mines)


def _heading(content: BoardFile | BarePosition) -> str:
    if isinstance(content, BoardFile):
        return translate("Reading", "Read as a layout: {size}").format(size=size_name(content.size))
    position = content.position
    size = size_name(Size(position.width, position.height, position.mines))
    return translate("Reading", "Read as a position: {size}").format(
        size=size if content.mines_known else f"{position.width}×{position.height}"
    )


def _remarks(reading: Reading) -> list[str]:
    entry = translate("Reading", "“{symbol}” = {meaning}")
    legend = [entry.format(symbol=s, meaning=translate("Legend", m.value)) for s, m in reading.legend]
    remarks = [BETWEEN.join(legend)] if legend else []
    if reading.skipped:
        lines = " / ".join(reading.skipped[:_SKIPPED_SHOWN]) + " …" * (len(reading.skipped) > _SKIPPED_SHOWN)
        remarks.append(translate("Reading", "Not part of the board: {lines}").format(lines=lines))
    return remarks
