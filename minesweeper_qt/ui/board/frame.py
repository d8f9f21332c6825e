"""The room around the board: it centres the view, sizes its cells, and holds the veil and the minimap."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...core.position import Position
from ..actions import Actions
from ..appearance import Appearance
from ..theme import Shape
from ..words import translate
from .area import Area, Block
from .delegates import AreaDelegate
from .minimap import Minimap
from .model import BoardModel
from .navigation import Navigation
from .veil import Veil
from .view import BoardView

SMALLEST_CELL = 4
LARGEST_CELL = 200
_SMALLEST_PLAYABLE = 12  # a board that would fit only below this scrolls instead, until the player zooms
_SCROLLING_CELL = 24
_LEAST_LEGIBLE = 0.7  # likewise for a map, as a share of the size that its tiles need
_ZOOM_STEP = 1.25
_ON, _OFF = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
_RESIZES = QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange


class Scenery(NamedTuple):
    """The map that a board is part of. As much of it is shown as there is room for."""

    margins: QMargins  # how many cells it reaches beyond each edge of the board
    delegate: AreaDelegate  # paints it, given rows and columns that are off the board
    legible: int  # the cell size that its tiles need. Scenery is cut off sooner than shrink them.


class BoardFrame(QWidget):
    """A board that can be looked at, zoomed and scrolled. What a click or a key does is up to its owner."""

    def __init__(self, position: Position, appearance: Appearance, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._zoom: float | None = None  # the cell size that the player chose
        self._always_fit = False
        self._tray = QRect()
        self._scenery: Scenery | None = None
        self.model = BoardModel(position, self)
        self.view = BoardView(self.model, appearance.theme, self)
        self.minimap = Minimap(self.view, self)
        self.veil = Veil(appearance, self)
        self.navigation = Navigation(self.view, self)
        self.navigation.zoomed.connect(self.zoom)
        self.setMinimumSize(240, 216)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusProxy(self.view)
        self.model.modelReset.connect(self._start_afresh)
        appearance.changed.connect(self._follow_theme)
        self._retranslate()

    def bind_zoom(self, actions: Actions) -> None:
        actions.bind("zoom_in", self.zoom_in)
        actions.bind("zoom_out", self.zoom_out)
        actions.bind("zoom_to_fit", self.zoom_to_fit)

    def set_paused(self, paused: bool) -> None:
        if paused == self.veil.isHidden():
            self.veil.setVisible(paused)
            self.minimap.set_blank(paused)

    def set_scenery(self, scenery: Scenery | None) -> None:
        self._scenery = scenery
        self._start_afresh()
        self._retranslate()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Scale the cells, keeping in place a point of the viewport or else its middle."""
        view, old = self.view, self.view.cell_size
        if anchor is None:
            anchor = QRectF(view.viewport().rect()).center()
        on_board, in_frame = (anchor + QPointF(view.offset())) / old, anchor + QPointF(view.pos())
        self._zoom = min(max((self._zoom or old) * factor, SMALLEST_CELL), LARGEST_CELL)
        self._arrange()
        view.scroll_to((on_board * view.cell_size - in_frame + QPointF(view.pos())).toPoint())

    def zoom_in(self) -> None:
        self.zoom(max(_ZOOM_STEP, 1 + 2 / self.view.cell_size))

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def zoom_to_fit(self) -> None:
        self.zoom(self._fitting_size() / (self._zoom or self.view.cell_size))
        self._zoom, self._always_fit = None, True
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESIZES:
            self._arrange()
        elif event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        radius = {Shape.ROUNDED: min(self.view.cell_size * 0.17 + 5, 18)}.get(theme.shape, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.border), 1))
            painter.setBrush(QColor(theme.tray))
            painter.drawRoundedRect(QRectF(self._tray).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            if self._scenery is not None and self.minimap.isHidden():
                self._paint_scenery(painter, self._scenery.delegate)

    def _paint_scenery(self, painter: QPainter, delegate: AreaDelegate) -> None:
        view, size = self.view, self.view.cell_size
        seen = self.veil.covers.translated(-view.pos())
        rows = range(seen.top() // size, seen.bottom() // size + 1)
        cols = range(seen.left() // size, seen.right() // size + 1)
        painter.setClipRect(self.veil.covers)
        delegate.paint_area(
            painter, Area(Block(rows, cols), size, view.x(), view.y()), self._appearance.theme
        )

    def _start_afresh(self) -> None:
        self._zoom, self._always_fit = None, False
        self._arrange()
        self.view.scroll_to(QPoint())

    def _follow_theme(self) -> None:
        self.view.set_theme(self._appearance.theme)
        self.minimap.refresh()
        self.update()

    def _retranslate(self) -> None:
        name = translate("Words", "Knowledge map") if self._scenery else translate("Board", "Minefield")
        self.view.setAccessibleName(name)
        self.minimap.setAccessibleName(translate("Board", "Map of the whole board"))

    def _padding(self) -> int:
        return 4 if min(self.width(), self.height()) < 420 else 7

    def _room(self) -> QRect:
        across = self._padding() + (6 if self.width() < 560 else 20)
        down = self._padding() + 4
        return self.rect().adjusted(across, down, -across, -down)

    def _fitting_size(self) -> int:
        room, position = self._room(), self.model.position
        board = QSize(position.width, position.height)

        def fit(cells: QSize) -> int:
            return min(room.width() // cells.width(), room.height() // cells.height())

        if self._scenery is None:
            return fit(board)
        return max(fit(board.grownBy(self._scenery.margins)), min(fit(board), self._scenery.legible))

    def _cell_size(self) -> int:
        size = self._fitting_size()
        if self._zoom is not None:
            size = round(self._zoom)
        elif self._scenery and size < self._scenery.legible * _LEAST_LEGIBLE and not self._always_fit:
            size = self._scenery.legible
        elif size < _SMALLEST_PLAYABLE and not self._always_fit:
            size = _SCROLLING_CELL
        size = min(max(size, SMALLEST_CELL), LARGEST_CELL)
        # At scale 1.5, only even sizes make every cell the same number of device pixels.
        ratio = self.devicePixelRatio()
        return size - 1 if size * ratio % 1 and not (size - 1) * ratio % 1 and size > SMALLEST_CELL else size

    def _arrange(self) -> None:
        view, position, room, padding = self.view, self.model.position, self._room(), self._padding()
        view.set_cell_size(self._cell_size())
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
        self.veil.covers = view.geometry().marginsAdded(around) & room
        self._tray = self.veil.covers.adjusted(-padding, -padding, padding, padding)
        self.update()


def _inset(spare: int, before: int, after: int) -> int:
    """Return how much spare room goes before a board, which has scenery before and after it."""
    if before + after <= spare:
        return before + (spare - before - after) // 2
    return min(max(spare // 2, spare - after), before)
