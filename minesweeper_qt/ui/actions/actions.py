"""A window's QActions and menus, made from the table of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ..text import translate
from .command import BoardCommand, CommandTable, Submenu

_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class Actions(QObject):
    """One window's actions. Each is made when it is first asked for.

    A window that belongs to another has that one's table and keys, except for any key that it uses itself.
    """

    def __init__(self, window: QWidget, table: CommandTable | None = None) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        self._setting = ""
        self._rebound: dict[str, tuple[str, ...]] = {}  # the keys of those that do not have their defaults
        if table is None:
            owner = _owners_actions(window)
            table, self._rebound = owner.table, owner._rebound
        self.table: CommandTable = table
        window.installEventFilter(self)

    def __getitem__(self, name: str) -> QAction:
        if name not in self._actions:
            command = self.table.commands[name]
            action = self._actions[name] = QAction(translate("Actions", command.text), self)
            action.setObjectName(name)
            action.setShortcuts(self._keys_of(name))
            action.setCheckable(command.checkable)
            action.setAutoRepeat(command.repeats)
            action.setMenuRole(command.role)
        return self._actions[name]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:  # by now the window has made its own keys
            self._take_keys(self._rebound)
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._press_as_digit(event)
        return False

    def rebind(self, setting: str) -> None:
        """Apply the `keys` setting here, and in every window that belongs to this one."""
        if setting != self._setting:
            from .key_bindings import KeyBindings  # late, since most players keep the defaults

            self._setting, rebound = setting, KeyBindings.parse(self.table, setting).rebound()
            for actions in self._window.findChildren(Actions):
                actions._take_keys(rebound)

    def bind(self, name: str, handler: Callable[[], object], only_in: QWidget | None = None) -> QAction:
        """Make an action's keys work; with `only_in`, only while that widget has the focus."""
        action = self[name]
        action.triggered.connect(lambda: handler())
        if only_in is not None:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        (only_in or self._window).addAction(action)
        return action

    def bind_board(self, board: object, only_in: QWidget | None = None) -> None:
        """Give a board widget its commands: those of the menus, or with `only_in` its own keys."""
        for command in self.table.commands.values():
            if isinstance(command, BoardCommand) and (command in self.table.on_board) == (
                only_in is not None
            ):
                self.bind(command.name, partial(command.run, board), only_in)

    def submenu(self, name: str) -> QMenu:
        entries = (entry for menu in self.table.menus.values() for entry in menu)
        return self._menu(
            next(each.text for each in entries if isinstance(each, Submenu) and each.name == name)
        )

    def add_menus(self, bar: QMenuBar) -> None:
        for title in self.table.menus:
            bar.addMenu(self._menu(title))

    def fill_menus(self) -> None:
        for title, entries in self.table.menus.items():
            menu = self._menu(title)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, Submenu):
                    menu.addMenu(self._menu(entry.text))
                elif entry.in_menu:
                    menu.addAction(self[entry.name])

    def retranslate(self) -> None:
        for name, action in self._actions.items():
            action.setText(translate("Actions", self.table.commands[name].text))
        for title, menu in self._menus.items():
            menu.setTitle(translate("Actions", title))

    def _press_as_digit(self, event: QKeyEvent) -> bool:
        """A press comes here only if it is no action's key as it stands, so it is taken from none."""
        from .number_row import as_digit

        if (key := as_digit(event)) is not None:
            for action in self._actions.values():
                if key in action.shortcuts() and action.isEnabled():
                    if action.autoRepeat() or not event.isAutoRepeat():
                        action.trigger()
                    return True
        return False

    def _take_keys(self, rebound: dict[str, tuple[str, ...]]) -> None:
        self._rebound = rebound
        for name, action in self._actions.items():
            action.setShortcuts(self._keys_of(name))

    def _keys_of(self, name: str) -> list[QKeySequence]:
        if name not in self._rebound:
            return [QKeySequence(key) for key in self.table.commands[name].keys.split()]
        # Qt triggers neither of two actions that share a key.
        others = self._window.findChildren(QAction, options=_OWN_CHILDREN)
        taken = {key.toString() for other in others for key in other.shortcuts()}
        return [QKeySequence(key) for key in self._rebound[name] if key not in taken]

    def _menu(self, title: str) -> QMenu:
        if title not in self._menus:
            self._menus[title] = QMenu(translate("Actions", title), self._window)
        return self._menus[title]


def _owners_actions(window: QWidget) -> Actions:
    """Return the actions of the nearest window that this one belongs to."""
    owner = window.parentWidget()
    assert owner is not None
    return owner.findChild(Actions, options=_OWN_CHILDREN) or _owners_actions(owner)


def key_name(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def plain_text(label: str) -> str:
    """Return an action's text without its mnemonic, in either style (`&New`, `新建(&N)`), or its ellipsis."""
    before, bracket, after = label.partition("(&")
    return (before + after[2:] if bracket else label.replace("&", "")).rstrip("…")
