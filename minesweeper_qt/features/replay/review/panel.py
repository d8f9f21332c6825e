"""The review beside a replay: its progress, its summary and the list of its items."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QProgressBar, QTreeView, QWidget

from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column
from minesweeper_qt.ui.widgets.link_line import LinkLine

from ..timeline import MARKER_RADIUS, draw_marker
from .items import ReviewItem

_ROOT = QModelIndex()
_ICON = 2 * MARKER_RADIUS + 6
_ICON_SCALE = 4  # device pixels to one logical pixel, which is enough for any screen


class ReviewItemsModel(QAbstractListModel):
    def __init__(self, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.items: list[ReviewItem] = []

    def set_items(self, items: list[ReviewItem]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QIcon | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.items[index.row()].label
        if role == Qt.ItemDataRole.ToolTipRole:  # the column is narrow, and cuts long labels short
            return tooltip(self.items[index.row()].label)
        return self._marker(self.items[index.row()]) if role == Qt.ItemDataRole.DecorationRole else None

    def _marker(self, item: ReviewItem) -> QIcon:
        pixmap = QPixmap(_ICON * _ICON_SCALE, _ICON * _ICON_SCALE)
        pixmap.setDevicePixelRatio(_ICON_SCALE)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_marker(painter, QPointF(_ICON, _ICON) / 2, item, self._appearance.theme)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon


class ReviewPanel(QWidget):
    """The review's panel, which is no taller than what it has to list."""

    chosen = Signal(object)  # a ReviewItem

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.model = ReviewItemsModel(appearance, self)
        self._height_limit = 0
        self.status = plain_label(role="muted", wrap=True)
        self.luck, self.links = plain_label(role="muted", wrap=True), LinkLine()
        self.progress = QProgressBar(textVisible=False)
        self.list = QTreeView(uniformRowHeights=True, headerHidden=True, rootIsDecorated=False)
        self.list.setModel(self.model)
        self.list.setStyleSheet("QTreeView { border: none; background: transparent; }")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().currentChanged.connect(self._choose)
        self.list.clicked.connect(self._choose)
        column(self.status, self.luck, self.progress, self.list, self.links, on=self, margins=0, spacing=4)
        for later in self.luck, self.progress, self.list, self.links:
            later.hide()

    def retranslate(self) -> None:
        self.progress.setAccessibleName(translate("ReviewPanel", "Progress of the review"))
        self.list.setAccessibleName(translate("ReviewPanel", "Moments to review"))

    def show_words(self, status: str, luck: str = "") -> None:
        self.status.setText(status)
        self.luck.setText(luck)
        self.luck.setVisible(bool(luck))

    def show_progress(self, share: float | None = None) -> None:
        self.progress.setMaximum(0 if share is None else 100)
        self.progress.setValue(round(100 * (share or 0)))
        self.progress.show()

    def set_items(self, items: list[ReviewItem]) -> None:
        self.model.set_items(items)
        self.list.setVisible(bool(items))
        self._fit_list()

    def set_height_limit(self, height: int) -> None:
        """Have the list scroll, if it would be taller than this."""
        self._height_limit = height
        self._fit_list()

    def select(self, item: ReviewItem | None) -> None:
        """Show which item is on the board, without reporting it as the player's choice."""
        selection = self.list.selectionModel()
        if item is None and not selection.hasSelection():
            return
        with QSignalBlocker(self):
            if item is None:
                selection.clearSelection()
            else:
                index = self.model.index(self.model.items.index(item))
                selection.setCurrentIndex(index, selection.SelectionFlag.ClearAndSelect)

    def _fit_list(self) -> None:
        if self.model.items:
            row = self.list.sizeHintForRow(0)
            self.list.setFixedHeight(row * min(len(self.model.items), max(self._height_limit // row, 2)))

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.model.items[index.row()])
