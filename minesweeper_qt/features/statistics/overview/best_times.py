"""The list of best times, each of which opens its replay."""

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.ui.board.model import Index
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import translate

from ..cards import FocusAsSelection
from ..text import day, rate_text, time_text

_PLACE, _TIME, _RATE, _DATE, _REPLAY = range(5)
_ICON = 20


class BestTimes(QTreeWidget):
    replay_asked = Signal(str)  # a game's id

    def __init__(self, appearance: Appearance, with_measures: bool) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self.setObjectName("best_times")
        self.setAccessibleName(translate("Statistics", "Best times"))
        self.setAccessibleDescription(translate("Statistics", "Enter opens the replay."))
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        time, date = translate("History", "Time"), translate("Statistics", "Date")
        self.setHeaderLabels(["", time, "3BV/s", date, translate("Statistics", "Replay")])
        self.setColumnHidden(_RATE, not with_measures)
        self.setItemDelegateForColumn(_REPLAY, _ReplayDelegate(appearance, self))
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_DATE, QHeaderView.ResizeMode.Stretch)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * (47 if with_measures else 38))
        self.activated.connect(self._replay)
        self.clicked.connect(self._on_clicked)
        FocusAsSelection(self)

    def show_entries(self, entries: list[Entry]) -> None:
        self._entries = entries
        self.clear()
        for place, entry in enumerate(entries, 1):
            time, date = time_text(entry), day(entry.started_at)
            item = QTreeWidgetItem([str(place), time, rate_text(entry), date])
            spoken = translate("Statistics", "Place {place}: {time}, {date}")
            item.setData(
                _PLACE, Qt.ItemDataRole.AccessibleTextRole, spoken.format(place=place, time=time, date=date)
            )
            item.setData(_REPLAY, Qt.ItemDataRole.AccessibleTextRole, translate("Statistics", "Replay"))
            item.setToolTip(_REPLAY, translate("Statistics", "Watch this game"))
            item.setFont(_TIME, scaled_font(self.font(), 1, bold=True))
            for column in _PLACE, _TIME:
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.addTopLevelItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS Qt would take Enter for "edit".
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._replay(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _on_clicked(self, index: QModelIndex) -> None:
        one_click_activates = self.style().styleHint(QStyle.StyleHint.SH_ItemView_ActivateItemOnSingleClick)
        if index.column() == _REPLAY and not one_click_activates:
            self._replay(index)

    def _replay(self, index: QModelIndex) -> None:
        if index.isValid():
            self.replay_asked.emit(self._entries[index.row()].id)


class _ReplayDelegate(QStyledItemDelegate):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        theme, box = self._appearance.theme, QRectF(0, 0, _ICON, _ICON)
        box.moveCenter(QRectF(option.rect).center())
        selected = option.state & QStyle.StateFlag.State_Selected
        draw_icon(painter, "play", box, theme.on_accent if selected else theme.accent)
