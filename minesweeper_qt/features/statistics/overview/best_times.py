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

_PLACE, _TIME = range(2)  # then 3BV/s if measures are shown, the date, and the replay's button
_ICON = 20


class BestTimes(QTreeWidget):
    replay_asked = Signal(str)  # a game's id

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._entries: list[Entry] = []
        self.setObjectName("best_times")
        self.setAccessibleName(translate("Statistics", "Best times"))
        self.setAccessibleDescription(translate("Statistics", "Enter opens the review."))
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setItemDelegate(_ReplayDelegate(appearance, self))
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        self.activated.connect(self._replay)
        self.clicked.connect(self._on_clicked)
        FocusAsSelection(self)

    def show_entries(self, entries: list[Entry], with_measures: bool) -> None:
        self._entries = entries
        self.clear()
        titles = [
            "",
            translate("History", "Time"),
            *["3BV/s"] * with_measures,
            translate("Statistics", "Date"),
        ]
        replay = len(titles)
        self.setColumnCount(replay + 1)
        self.setHeaderLabels([*titles, translate("Statistics", "Review")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(replay - 1, QHeaderView.ResizeMode.Stretch)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * (47 if with_measures else 38))
        for place, entry in enumerate(entries, 1):
            time, date = time_text(entry), day(entry.started_at)
            item = QTreeWidgetItem([str(place), time, *[rate_text(entry)] * with_measures, date])
            spoken = translate("Statistics", "Place {place}: {time}, {date}")
            item.setData(
                _PLACE, Qt.ItemDataRole.AccessibleTextRole, spoken.format(place=place, time=time, date=date)
            )
            item.setData(replay, Qt.ItemDataRole.AccessibleTextRole, translate("Statistics", "Review"))
            item.setToolTip(replay, translate("Statistics", "Watch this game"))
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
        if _is_replay(index) and not one_click_activates:
            self._replay(index)

    def _replay(self, index: QModelIndex) -> None:
        if index.isValid():
            self.replay_asked.emit(self._entries[index.row()].id)


def _is_replay(index: Index) -> bool:
    return index.column() == index.model().columnCount() - 1


class _ReplayDelegate(QStyledItemDelegate):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if not _is_replay(index):
            return
        theme, box = self._appearance.theme, QRectF(0, 0, _ICON, _ICON)
        box.moveCenter(QRectF(option.rect).center())
        selected = option.state & QStyle.StateFlag.State_Selected
        draw_icon(painter, "play", box, theme.on_accent if selected else theme.accent)
