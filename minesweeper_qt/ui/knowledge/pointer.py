"""The pointer over a map, which reaches beyond the board: tooltips, and a press that ends a pause."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from ..board.area import Block
from ..board.controls import Controls
from ..board.frame import BoardFrame
from ..words import tooltip
from .tiles import LabelledTiles


class MapPointer(QObject):
    def __init__(self, frame: BoardFrame, controls: Controls, tiles: LabelledTiles) -> None:
        super().__init__(frame)
        self._frame = frame
        self._controls = controls
        self._tiles = tiles

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Filter the frame's events, which include the tooltips that the board leaves alone."""
        if event.type() == QEvent.Type.MouseButtonPress and self._controls.paused:
            self._controls.resumed.emit()
        elif isinstance(event, QHelpEvent):
            view, sight = self._frame.view, self._tiles.sight
            point = event.pos() - view.pos() + view.offset()
            spot = point.y() // view.cell_size, point.x() // view.cell_size
            topic, tile = sight.topics.get(spot), view.rect_of(Block.at(*spot)).translated(view.pos())
            name = sight.name(topic) if topic and self._frame.veil.covers.contains(event.pos()) else ""
            QToolTip.showText(event.globalPos(), tooltip(name), self._frame, tile)
            return True
        return False
