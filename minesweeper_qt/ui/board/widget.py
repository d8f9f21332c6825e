"""The board widget for games, studies, replays and analysis: it centres the view and sizes its cells."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.symbols import HOLE

from ..actions.actions import Actions
from ..style.appearance import Appearance
from ..style.cards import draw_card
from ..text import tooltip, translate
from ..widgets.language import keep_translated
from .delegates import TileDelegate
from .input.controls import Controls
from .minimap import Minimap
from .model import NO_LABELS, BoardModel, Labels
from .overlay import Overlay
from .painting.area import Area, Block
from .veil import Veil
from .view import BoardView

SMALLEST_CELL = 4
LARGEST_CELL = 200
SMALLEST_PLAYABLE = 12  # a board that would fit only below this scrolls instead, until the player zooms
SCROLLING_CELL = 24
_LEAST_LEGIBLE = 0.7  # likewise for a map, as a share of the size that its tiles need
_LEAST_SIZE = QSize(240, 148)
_LARGEST_KEPT_WHOLE = QSize(400, 240)  # a larger map must not hold the window open on a small screen
_ZOOM_STEP = 1.25
_PADDING = 6  # of the tray round the cells
MARGINS = QMargins(10 + _PADDING, 4 + _PADDING, 10 + _PADDING, 4 + _PADDING)
_ON, _OFF = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
_RESIZES = QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange


class Scenery(NamedTuple):
    """The map that a board is part of. As much of it is shown as there is room for."""

    margins: QMargins  # how many cells it reaches beyond each edge of the board
    tiles: TileDelegate  # paints the board too, and is given rows and columns that are off it
    overlay: Overlay  # likewise
    title: str  # for screen readers, to be translated in the context "Words"
    legible: int  # the cell size that its tiles need
    least: int  # how far they may shrink for the whole map to show, before the scenery is cut off


class BoardWidget(QWidget):
    """A new board is only a picture. After `take_input`, its `controls` report moves."""

    zoomed = Signal()  # by the player

    def __init__(self, board: VisibleBoard, appearance: Appearance, name: str) -> None:
        super().__init__()
        self._appearance = appearance
        self._zoom: float | None = None  # the cell size that the player chose
        self._always_fit = False
        self._usual: int | None = None  # cells grow no larger than this, and scroll at it
        self._tray = QRect()
        self._scenery: Scenery | None = None
        self.model = BoardModel(board, self)
        self.view = BoardView(self.model, appearance, self)
        self.view.setObjectName(name)
        self._plain_tiles = self.view.tiles
        self.controls = Controls(self.view)
        self.minimap = Minimap(self.view, self)
        self.veil = Veil(appearance, self)
        self.setMinimumSize(_LEAST_SIZE)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusProxy(self.view)
        self.model.modelReset.connect(self._start_afresh)
        appearance.changed.connect(self._on_theme_changed)
        keep_translated(self, self._retranslate)

    def take_navigation(self, actions: Actions) -> None:
        """Answer to the wheel, to drags and to the keys that zoom."""
        from .input.navigation import Navigation  # late, as are those below: the first paint needs no input

        Navigation(self.view, self).zoomed.connect(self.zoom)
        actions.bind_board(self)

    def take_input(self, actions: Actions, now_ms: Callable[[], int]) -> None:
        from .input.keyboard import Keyboard
        from .input.menu_guard import MenuGuard
        from .input.mouse import Mouse
        from .input.touch import Touch

        self.take_navigation(actions)
        Mouse(self.controls)
        Touch(self.controls, self.zoom)
        self.keyboard = Keyboard(self.controls, now_ms)
        actions.bind_board(self, only_in=self.view)
        MenuGuard(self.view)

    def show_board(self, board: VisibleBoard, labels: Labels = NO_LABELS) -> Block:
        """Show a moment of a game, and return a block that holds every cell that changed."""
        changed = self.model.show(board, labels)
        if self.controls.paused == self.veil.isHidden():
            self.veil.setVisible(self.controls.paused)
            self.minimap.update()
        return changed

    def set_scenery(self, scenery: Scenery | None) -> None:
        if scenery is self._scenery:
            return
        if self._scenery is not None:
            self.view.remove_overlay(self._scenery.overlay)
        if scenery is not None:
            self.view.add_overlay(scenery.overlay)
        self._scenery, self.view.tiles = scenery, scenery.tiles if scenery else self._plain_tiles
        self.model.origin = (scenery.margins.top(), scenery.margins.left()) if scenery else (0, 0)
        self.view.setItemDelegate(self.view.tiles)
        self._start_afresh()
        self._retranslate()

    @property
    def is_whole(self) -> bool:
        """Whether every cell is in view."""
        return self.minimap.isHidden()

    @property
    def has_scenery(self) -> bool:
        return self._scenery is not None

    def size_for(self, cell_size: int) -> QSize:
        """Return the size at which this widget just holds the board."""
        board = self.model.board
        return (QSize(board.width, board.height) * self._even(cell_size)).grownBy(MARGINS)

    def cell_size_in(self, size: QSize) -> int:
        """Return the cell size that this widget would choose at some size."""
        cell = self._fitting_size(size)
        if self._zoom is not None:
            cell = round(self._zoom)
        elif self._scenery:
            least = min(self._scenery.legible * _LEAST_LEGIBLE, self._scenery.least)
            if cell < least and not self._always_fit:
                cell = self._scenery.legible
        elif cell < SMALLEST_PLAYABLE and not self._always_fit:
            cell = self._usual or SCROLLING_CELL
        elif self._usual is not None and not self._always_fit:
            cell = min(cell, self._usual)
        return self._even(min(max(cell, SMALLEST_CELL), LARGEST_CELL))

    def set_usual_size(self, cell_size: int | None) -> None:
        """Drop any zoom, and keep to a cell size, or with None fill the room."""
        self._zoom, self._always_fit, self._usual = None, False, cell_size
        self._arrange()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Scale the cells, keeping in place a point of the viewport or else its middle."""
        view, old = self.view, self.view.cell_size
        if anchor is None:
            anchor = QRectF(view.viewport().rect()).center()
        on_board, in_frame = (anchor + QPointF(view.offset())) / old, anchor + QPointF(view.pos())
        self._zoom = min(max((self._zoom or old) * factor, SMALLEST_CELL), LARGEST_CELL)
        self._arrange()
        view.scroll_to((on_board * view.cell_size - in_frame + QPointF(view.pos())).toPoint())
        self.zoomed.emit()

    def zoom_in(self) -> None:
        self.zoom(max(_ZOOM_STEP, 1 + 2 / self.view.cell_size))

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def zoom_to_fit(self) -> None:
        self._zoom, self._always_fit = None, True
        self._arrange()
        self.zoomed.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESIZES:
            self._arrange()
        elif self._scenery and event.type() == QEvent.Type.MouseButtonPress and self.controls.paused:
            self.controls.resumed.emit()
        elif self._scenery and isinstance(event, QHelpEvent):
            self._show_tooltip(event)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        radius = min(self.view.cell_size * 0.17 + 5, 18)
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self._tray), theme._replace(panel=theme.tray), radius=radius)
            if self._scenery is not None and self.minimap.isHidden():
                self._paint_scenery(painter, self._scenery)

    def _paint_scenery(self, painter: QPainter, scenery: Scenery) -> None:
        view, size = self.view, self.view.cell_size
        seen = self.veil.covers.translated(-view.pos())
        rows = range(seen.top() // size, seen.bottom() // size + 1)
        cols = range(seen.left() // size, seen.right() // size + 1)
        painter.setClipRect(self.veil.covers)
        area = Area(Block(rows, cols), size, view.x(), view.y())
        scenery.tiles.paint_area(painter, area, [HOLE * len(cols)] * len(rows), self.model.labels)
        scenery.overlay.paint(painter, area, self._appearance.theme)

    def _show_tooltip(self, event: QHelpEvent) -> None:
        view = self.view
        point = event.pos() - view.pos() + view.offset()
        cell = point.y() // view.cell_size, point.x() // view.cell_size
        label, tile = self.model.labels.get(cell), view.rect_of(Block.at(*cell)).translated(view.pos())
        text = label.tooltip if label and self.veil.covers.contains(event.pos()) else ""
        QtWidgets.QToolTip.showText(event.globalPos(), tooltip(text), self, tile)

    def _least_size(self) -> QSize:
        """A small map keeps the window large enough for all of it."""
        if (scenery := self._scenery) is None:
            return _LEAST_SIZE
        cells = QSize(self.model.board.width, self.model.board.height).grownBy(scenery.margins)
        whole = (cells * scenery.least).grownBy(MARGINS)
        return whole.expandedTo(_LEAST_SIZE) if whole.boundedTo(_LARGEST_KEPT_WHOLE) == whole else _LEAST_SIZE

    def _start_afresh(self) -> None:
        self.setMinimumSize(self._least_size())
        self._zoom, self._always_fit = None, False
        self._arrange()
        self.view.scroll_to(QPoint())

    def _on_theme_changed(self) -> None:
        self.view.viewport().update()
        self.minimap.refresh()
        self.update()

    def _retranslate(self) -> None:
        name = translate("Words", self._scenery.title) if self._scenery else translate("Board", "Minefield")
        self.view.setAccessibleName(name)
        self.minimap.setAccessibleName(translate("Board", "Map of the whole board"))

    def _fitting_size(self, size: QSize) -> int:
        room, position = size.shrunkBy(MARGINS), self.model.board
        board = QSize(position.width, position.height)

        def fit(cells: QSize) -> int:
            return min(room.width() // cells.width(), room.height() // cells.height())

        if self._scenery is None:
            return fit(board)
        whole = fit(board.grownBy(self._scenery.margins))
        return whole if whole >= self._scenery.least else min(fit(board), self._scenery.legible)

    def _even(self, size: int) -> int:
        """At scale 1.5, only even sizes make every cell the same number of device pixels."""
        ratio = self.devicePixelRatio()
        return size - 1 if size * ratio % 1 and not (size - 1) * ratio % 1 and size > SMALLEST_CELL else size

    def _arrange(self) -> None:
        view, position, room, padding = self.view, self.model.board, self.rect() - MARGINS, _PADDING
        view.set_cell_size(self.cell_size_in(self.size()))
        board = QSize(position.width, position.height) * view.cell_size
        fits = board.width() <= room.width() and board.height() <= room.height()
        self.minimap.setVisible(not fits)
        if not fits:  # beside the board, where it can never hide a cell
            side = min(max(room.width() // 6, 64), 168)
            self.minimap.place(QRect(room.right() + padding + 1 - side, room.top() - padding, side, side))
            gutter = side + padding + 4
            is_narrow = board.width() + 2 * gutter + 16 <= room.width()  # so it can stay in the middle
            room.adjust(gutter * is_narrow, 0, -gutter, 0)
        bar = view.verticalScrollBar().sizeHint().width()
        wide = board.width() > room.width() - bar * (board.height() > room.height())
        tall = board.height() > room.height() - bar * wide
        view.setHorizontalScrollBarPolicy(_ON if wide else _OFF)
        view.setVerticalScrollBarPolicy(_ON if tall else _OFF)
        size = (board + QSize(bar * tall, bar * wide)).boundedTo(room.size())
        around = self._scenery.margins * view.cell_size if self._scenery and fits else QMargins()
        left = room.left() + _inset(room.width() - size.width(), around.left(), around.right())
        top = room.top() + _inset(room.height() - size.height(), around.top(), around.bottom())
        view.setGeometry(QRect(QPoint(left, top), size))
        view.updateGeometries()
        self.veil.setGeometry(self.rect())
        self.veil.covers = view.geometry().marginsAdded(around) & _whole_cells(
            room, view.geometry(), view.cell_size
        )
        self._tray = self.veil.covers.adjusted(-padding, -padding, padding, padding)
        self.update()


def _whole_cells(room: QRect, board: QRect, cell: int) -> QRect:
    """Return as much of the room round a board as whole cells fill, so that scenery ends between two."""
    before, after = board.topLeft() - room.topLeft(), room.bottomRight() - board.bottomRight()
    return room - QMargins(before.x() % cell, before.y() % cell, after.x() % cell, after.y() % cell)


def _inset(spare: int, before: int, after: int) -> int:
    """Return how much spare room goes before a board, which has scenery before and after it."""
    if before + after <= spare:
        return before + (spare - before - after) // 2
    return min(max(spare // 2, spare - after), before)
