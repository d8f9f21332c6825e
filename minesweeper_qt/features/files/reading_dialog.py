"""Showing how a text grid was read, and asking what it leaves open: a meaning, or the mine count."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QDialog, QRadioButton, QSpinBox, QWidget

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, OTHER_MINE, QUESTION, SAFE
from minesweeper_qt.formats.content import BarePosition, BoardFile, Reading
from minesweeper_qt.formats.text_grid.styles import BLANK
from minesweeper_qt.ui.actions.actions import Actions
from minesweeper_qt.ui.board.widget import BoardWidget
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import BETWEEN, size_name, translate
from minesweeper_qt.ui.widgets.dialogs import ACCEPTS, CANCEL, button_box
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

_SHOW_MINES = str.maketrans(MINE + SAFE, OTHER_MINE + COVERED)
_HIDE_MINES = str.maketrans(MINE + SAFE, COVERED + COVERED)
_SKIPPED_SHOWN = 3


class ReadingDialog(QDialog):
    confirmed = Signal(int, object)  # which reading, and its BoardFile or its BarePosition with a mine count

    def __init__(self, readings: Sequence[Reading], appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._readings, self._chosen = readings, 0
        self.setWindowTitle(translate("Reading", "Check the Board"))
        # A board from a chat is there to be played, so its mines show only if they are needed to choose.
        self.show_mines = QCheckBox(translate("Reading", "&Show the mines"))
        self.show_mines.setChecked(len(readings) > 1)
        self.preview = BoardWidget(self._picture(), appearance, "preview")
        self.preview.take_navigation(Actions(self))
        self.preview.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._heading = plain_label(scale=1.15, bold=True, wrap=True)
        words: list[QWidget] = [self._heading, *self._legends()]
        if readings[0].skipped:
            words.append(plain_label(_skipped(readings[0]), role="muted", wrap=True))
        self._mines, self._mines_row = QSpinBox(), QWidget()
        asked = translate("Reading", "&Mines on the whole board, flagged ones included:")
        row(label_for(self._mines, asked), self._mines, STRETCH, on=self._mines_row, margins=0)
        buttons = button_box(self, CANCEL)
        self._accept = buttons.addButton("", ACCEPTS)
        under = self._mines_row, self.show_mines, buttons
        column(*words, (self.preview, 1), *under, on=self, margins=(18, 16, 18, 14), spacing=8)
        self.show_mines.toggled.connect(lambda: self.preview.show_board(self._picture()))
        self._accept.setDefault(True)
        self.accepted.connect(self._confirm)
        self._choose(0)
        self.resize(560, 460 + 30 * (len(readings) - 1))

    @property
    def _content(self) -> BoardFile | BarePosition:
        content = self._readings[self._chosen].content
        assert isinstance(content, BoardFile | BarePosition)
        return content

    def _picture(self) -> VisibleBoard:
        if isinstance(content := self._content, BarePosition):
            return VisibleBoard.of_rows(*content.position)
        looks = _SHOW_MINES if self.show_mines.isChecked() else _HIDE_MINES
        return VisibleBoard.of_rows([row.translate(looks) for row in content.layout], content.size.mines)

    def _legends(self) -> list[QWidget]:
        legends = list(map(_legend, self._readings))
        if len(legends) == 1:
            return [plain_label(legend, role="muted", wrap=True) for legend in legends if legend]
        question = translate("Reading", "This grid can be read in more than one way. Which is meant?")
        group = QButtonGroup(self)
        for number, legend in enumerate(legends):
            button = QRadioButton(legend)
            button.setChecked(number == 0)
            button.setAccessibleDescription(question)
            group.addButton(button, number)
        group.idToggled.connect(lambda: self._choose(group.checkedId()))
        return [plain_label(question, wrap=True), *group.buttons()]

    def _choose(self, number: int) -> None:
        self._chosen = number
        content = self._content
        self.preview.show_board(self._picture())
        self._heading.setText(_heading(content))
        playable = isinstance(content, BoardFile)
        self._accept.setText(translate("Reading", "&Play") if playable else translate("Reading", "&Analyse"))
        self.show_mines.setVisible(playable)
        self._mines_row.setVisible(isinstance(content, BarePosition) and not content.mines_known)
        if isinstance(content, BarePosition):
            room = sum(map("".join(content.position.rows).count, COVERED + FLAG + QUESTION))
            self._mines.setRange(*content.mine_range or (0, room))
            self._mines.setValue(content.position.mines)
            self._mines.selectAll()

    def _confirm(self) -> None:
        content = self._content
        if isinstance(content, BarePosition) and not content.mines_known:
            self._mines.interpretText()  # its range keeps the count within the covered cells
            content = BarePosition(content.position._replace(mines=self._mines.value()))
        self.confirmed.emit(self._chosen, content)


def _heading(content: BoardFile | BarePosition) -> str:
    if isinstance(content, BoardFile):
        return translate("Reading", "Read as a layout: {size}").format(size=size_name(content.size))
    position = content.position
    size = size_name(Size(position.width, position.height, position.mines))
    heading = translate("Reading", "Read as a position: {size}").format(
        size=size if content.mines_known else f"{position.width}×{position.height}"
    )
    if content.mine_range is None:
        return heading
    least, most = content.mine_range
    only, several = (
        translate("Reading", "no other count fits"),
        translate("Reading", "{least} to {most} mines fit"),
    )
    return heading + BETWEEN + (only if content.mines_known else several.format(least=least, most=most))


def _legend(reading: Reading) -> str:
    """Black and white are named, since in a dark theme their symbols are drawn the other way round."""
    entry = translate("Reading", "“{symbol}” = {meaning}")
    named = {
        BLANK: translate("Reading", "blank = {meaning}"),
        **dict.fromkeys("⬛⚫◾", translate("Reading", "black = {meaning}")),
        **dict.fromkeys("⬜⚪◽", translate("Reading", "white = {meaning}")),
    }
    return BETWEEN.join(
        named.get(symbol, entry).format(symbol=symbol, meaning=translate("Legend", meaning.value))
        for symbol, meaning in reading.legend
    )


def _skipped(reading: Reading) -> str:
    lines = " / ".join(reading.skipped[:_SKIPPED_SHOWN]) + " …" * (len(reading.skipped) > _SKIPPED_SHOWN)
    return translate("Reading", "Not part of the board: {lines}").format(lines=lines)
