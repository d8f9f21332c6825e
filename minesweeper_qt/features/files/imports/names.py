"""The list in which the player ticks the names that are theirs."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from minesweeper_qt.storage.imports.reading import PlayerFound
from minesweeper_qt.ui.text import moment, tooltip, translate

_NAME, _GAMES, _DATES = range(3)


class NameList(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self._players: list[tuple[PlayerFound, QTreeWidgetItem]] = []
        self.setAccessibleName(translate("Import", "Names in the replays"))
        self.setHeaderLabels(
            [translate("Import", "Name"), translate("Import", "Games"), translate("Import", "Dates")]
        )
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)

    def fill(self, players: list[PlayerFound]) -> None:
        for player in players:
            name = player.name or translate("Import", "(no name)")
            days = dict.fromkeys(moment(date).split()[0] for date in (player.first_at, player.last_at))
            item = QTreeWidgetItem([name, QLocale().toString(player.games), " – ".join(days)])
            item.setToolTip(_NAME, tooltip(name))
            item.setTextAlignment(_GAMES, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setCheckState(_NAME, _check_state(player.is_likely))
            self._players.append((player, item))
        self.addTopLevelItems([item for _, item in self._players])
        self.setCurrentItem(self._players[0][1])

    def chosen(self) -> list[PlayerFound]:
        return [player for player, item in self._players if item.checkState(_NAME) == Qt.CheckState.Checked]

    def tick_all(self, is_ticked: bool) -> None:
        """Change every tick, and send no signal for each."""
        self.blockSignals(True)
        for _, item in self._players:
            item.setCheckState(_NAME, _check_state(is_ticked))
        self.blockSignals(False)


def _check_state(is_ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
