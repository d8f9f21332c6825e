"""The table model: it adapts what the player can see of a State to Qt's item views."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from operator import ne
from types import SimpleNamespace

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell, Span
from minesweeper_qt.core.pencil import mark_at, spans_unlike
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.symbols import FLAG, HOLE
from minesweeper_qt.records.gestures import Pressed

from ..text import cell_name, pencil_name, symbol_name, translate
from .painting.area import Block
from .painting.looks import COVERS, FADED, PRESSED, TOO_MANY, looks_of

Index = QModelIndex | QPersistentModelIndex

# Looking these up on `Qt` costs microseconds, and views ask for data very often.
_DISPLAY = Qt.ItemDataRole.DisplayRole
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
LOOK_ROLE = int(Qt.ItemDataRole.UserRole)  # which tile to draw
LABEL_ROLE = LOOK_ROLE + 1  # a CellLabel, if the cell has one
_ENABLED, _NO_FLAGS = Qt.ItemFlag.ItemIsEnabled, Qt.ItemFlag.NoItemFlags
_ROOT = QModelIndex()
_COMPARED_CELLS = 2500  # a larger change is reported as one block
_PLAIN = Phase.IDLE, Phase.PLAYING  # the phases that do not change the look of the whole board
_PRESS = str.maketrans(COVERS, PRESSED * len(COVERS))


class CellLabel(SimpleNamespace):
    """What a mode shows and says of a cell, beyond its symbol. Qt would hand a tuple on as a list."""

    text: str  # on the tile
    tooltip: str
    spoken: str  # in place of the symbol's name
    look: str  # if any, in place of the usual one while the cell is not pressed


Labels = Mapping[Cell, CellLabel]  # some may lie beyond the edges of the board
NO_LABELS: Labels = {}


class BoardModel(QAbstractTableModel):
    """The model holds a VisibleBoard and never a State, so it cannot let out a hidden mine."""

    def __init__(self, board: VisibleBoard, parent: QObject) -> None:
        super().__init__(parent)
        self.board = board
        self.labels = NO_LABELS
        self.origin: Cell = (0, 0)  # where the board lies in a larger map, whose rows and columns are spoken
        self.pressed: Pressed | None = None
        self.captions: list[Callable[[Cell], str]] = []  # more for a screen reader to say of a cell

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.board.height

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.board.width

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ENABLED if index.isValid() else _NO_FLAGS

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        row, col = index.row(), index.column()
        if row < 0:
            return None
        if role == LOOK_ROLE:
            return self.looks(Block.at(row, col))[0]
        if role == LABEL_ROLE:
            return self.labels.get((row, col))
        if role == _DISPLAY:
            return self.symbol(row, col)
        return self.describe(row, col) if role == _SPOKEN else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        first = self.origin[0] if orientation == Qt.Orientation.Vertical else self.origin[1]
        return first + section + 1 if role == _DISPLAY else None

    def symbol(self, row: int, col: int) -> str:
        return self.board.view_row(row)[col]

    def looks(self, block: Block) -> list[str]:
        """Return the look role of many cells at once, as a string for each row."""
        looks = looks_of(self.board, block)
        if self.pressed is not None:
            rows, cols = self._block_of(self.pressed)
            first, stop = (max(edge - block.cols.start, 0) for edge in (cols.start, cols.stop))
            for at in (row - block.rows.start for row in rows if row in block.rows):
                looks[at] = looks[at][:first] + looks[at][first:stop].translate(_PRESS) + looks[at][stop:]
        return looks

    def describe(self, row: int, col: int) -> str:
        place = cell_name(self.origin[0] + row, self.origin[1] + col)
        return translate("Board", ", ").join(filter(None, [place, self.contents(row, col)]))

    def contents(self, row: int, col: int, *, with_overlays: bool = True) -> str:
        """Return what a screen reader says of a cell, but for its place."""
        symbol, label = self.symbol(row, col), self.labels.get((row, col))
        parts = [
            label.spoken if label else symbol_name(symbol),
            pencil_name(mark_at(self.board.pencil, row, col)),
        ]
        if (look := looks_of(self.board, Block.at(row, col))[0]) in TOO_MANY:
            parts.append(translate("Board", "too many flags around it"))
        elif look in FADED:
            parts.append(translate("Board", "finished"))
        if with_overlays and symbol != HOLE:
            parts += (caption((row, col)) for caption in self.captions)
        return translate("Board", ", ").join(filter(None, parts))

    def show(self, board: VisibleBoard, labels: Labels = NO_LABELS) -> Block:
        """Show another moment, tell the views what looks different, and return a block that holds it."""
        old, relabelled = self.board, labels != self.labels
        if (old.width, old.height) != (board.width, board.height):
            self.beginResetModel()
            self.board, self.labels = board, labels
            self.endResetModel()
            return Block.whole(board)
        self.board, self.labels = board, labels
        is_local = (
            old.phase in _PLAIN and board.phase in _PLAIN and not relabelled and old.fades == board.fades
        )
        changed = Block.around(_changed_spans(old, board)) if is_local else Block.whole(board)
        if is_local and changed.cells == 1 and not _affects_neighbours(old, board, changed):
            self._report(changed)
            return changed
        block = changed.with_rim(board)
        if block.cells > _COMPARED_CELLS or relabelled:
            self._report(block)
        elif changed.cells:
            for span in _differences(old, board, block):
                self._report(Block.around([span]))
        return changed

    def set_pressed(self, pressed: Pressed | None) -> None:
        old, self.pressed = self.pressed, pressed
        for each in filter(None, (old, pressed)):
            self._report(self._block_of(each))

    def _block_of(self, pressed: Pressed) -> Block:
        block = Block.at(*pressed.cell)
        return block.with_rim(self.board) if pressed.area else block

    def _report(self, block: Block) -> None:
        rows, cols = block
        self.dataChanged.emit(self.createIndex(rows[0], cols[0]), self.createIndex(rows[-1], cols[-1]), [])


def _changed_spans(old: VisibleBoard, new: VisibleBoard) -> Iterable[Span]:
    spans = new.cells.spans_unlike(old.cells)
    if new.pencil is old.pencil:
        return spans
    return sorted([*spans, *spans_unlike(old.pencil, new.pencil, new.width, new.height)])


def _affects_neighbours(old: VisibleBoard, new: VisibleBoard, cell: Block) -> bool:
    """A flag can change the look of the numbers beside it. Where they fade, so can an open."""
    row, col = cell.rows.start, cell.cols.start
    return new.fades or FLAG in (old.cells[row][col], new.cells[row][col])


def _differences(old: VisibleBoard, new: VisibleBoard, block: Block) -> Iterator[Span]:
    for row, before, after in zip(block.rows, looks_of(old, block), looks_of(new, block), strict=True):
        if before != after:
            col = block.cols.start
            for differs, run in groupby(map(ne, before, after)):
                length = len(list(run))
                if differs:
                    yield Span(row, col, col + length - 1)
                col += length
