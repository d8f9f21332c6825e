"""The list of every action with its keys."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from minesweeper_qt.ui.actions.actions import plain_text
from minesweeper_qt.ui.actions.command import CommandTable
from minesweeper_qt.ui.actions.key_bindings import KeyBindings, key_label
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.icon_button import is_enter
from minesweeper_qt.ui.widgets.spoken import USES_ORCA


def action_label(table: CommandTable, name: str) -> str:
    return plain_text(translate("Actions", table.commands[name].text))


class KeyList(QTreeWidget):
    """Typing the start of an action's name goes to it. Keys that the player has changed are bold."""

    add_asked = Signal()
    clear_asked = Signal()

    def __init__(self, table: CommandTable) -> None:
        super().__init__()
        self._names = list(table.commands)
        self.setObjectName("bindings")
        self.setColumnCount(2)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._rows = {name: QTreeWidgetItem(self) for name in self._names}
        self.setCurrentItem(self._rows[self._names[0]])
        self.doubleClicked.connect(self.add_asked)

    @property
    def chosen(self) -> str:
        """The name of the action in the current row."""
        return self._names[self.currentIndex().row()]

    def show_bindings(self, bindings: KeyBindings) -> None:
        self.setAccessibleName(translate("Preferences", "Actions and their keys"))
        self.setAccessibleDescription(translate("Preferences", "Enter adds a key. Delete clears the keys."))
        self.setHeaderLabels([translate("Preferences", "Action"), translate("Preferences", "Keys")])
        rebound = bindings.rebound()
        for name, row in self._rows.items():
            keys = ",  ".join(map(key_label, bindings.keys[name])) or translate("Preferences", "no key")
            row.setText(0, action_label(bindings.table, name))
            if not USES_ORCA:  # which reads the whole row
                row.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, keys)
            row.setText(1, keys)
            row.setFont(1, scaled_font(self.font(), 1, bold=name in rebound))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.add_asked.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.clear_asked.emit()
        else:
            super().keyPressEvent(event)
