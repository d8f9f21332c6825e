"""Every action, with its default keys, and every menu."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from minesweeper_qt.core.problem import phrase

from ..text import translate


class Spec(NamedTuple):
    text: str
    keys: str = ""  # with spaces between. Every move has a key that is not a letter, for other alphabets.
    checkable: bool = False
    repeats: bool = False  # while its key is held


# macOS keeps F11 for showing the desktop. Its own key is Control+Command+F, which Qt spells like this.
_FULL_SCREEN_KEYS = "Ctrl+Meta+F F11" if sys.platform == "darwin" else "F11"

BOARD_KEYS = {
    "up": Spec(phrase("Actions", "Cursor up"), "Up W", repeats=True),
    "left": Spec(phrase("Actions", "Cursor left"), "Left A", repeats=True),
    "down": Spec(phrase("Actions", "Cursor down"), "Down S", repeats=True),
    "right": Spec(phrase("Actions", "Cursor right"), "Right D", repeats=True),
    "open_cell": Spec(phrase("Actions", "Open a cell, or chord on a number"), "Return Enter"),
    "open_or_pause": Spec(phrase("Actions", "Open while the cursor shows; otherwise pause"), "Space"),
    "mark": Spec(phrase("Actions", "Flag or unflag"), "F Shift+Space Ins"),
    "next_edge": Spec(phrase("Actions", "Next covered cell beside a number"), "Tab", repeats=True),
    "previous_edge": Spec(
        phrase("Actions", "Previous covered cell beside a number"), "Shift+Tab", repeats=True
    ),
    "row_start": Spec(phrase("Actions", "Start of the row"), "Home"),
    "row_end": Spec(phrase("Actions", "End of the row"), "End"),
    "page_up": Spec(phrase("Actions", "A page up"), "PgUp", repeats=True),
    "page_down": Spec(phrase("Actions", "A page down"), "PgDown", repeats=True),
    "board_start": Spec(phrase("Actions", "First cell"), "Ctrl+Home"),
    "board_end": Spec(phrase("Actions", "Last cell"), "Ctrl+End"),
    "say_neighbours": Spec(phrase("Actions", "Say what is around the cursor"), "N F12"),
    "say_status": Spec(phrase("Actions", "Say the mines left and the time"), "T Shift+F12"),
    "next_pane": Spec(phrase("Actions", "Leave the board, or come back to it"), "F6"),
}

COMMANDS = {
    "new": Spec(phrase("Actions", "&New"), "F2 Ctrl+N R"),
    "restart": Spec(phrase("Actions", "Res&tart This Board"), "Shift+F2"),
    "choose_board": Spec(phrase("Actions", "Choose a Boar&d…"), "Ctrl+L"),
    "daily": Spec(phrase("Actions", "Dail&y Board…"), "Ctrl+D"),
    "beginner": Spec(phrase("Actions", "&Beginner"), "Ctrl+1", checkable=True),
    "beginner9": Spec(phrase("Actions", "Beginner &9×9"), "Ctrl+2", checkable=True),
    "intermediate": Spec(phrase("Actions", "&Intermediate"), "Ctrl+3", checkable=True),
    "expert": Spec(phrase("Actions", "&Expert"), "Ctrl+4", checkable=True),
    "custom": Spec(phrase("Actions", "&Custom…"), "Ctrl+5", checkable=True),
    "pause": Spec(phrase("Actions", "&Pause"), "P F3 Pause", checkable=True),
    "open": Spec(phrase("Actions", "&Open…"), "Ctrl+O"),
    "save": Spec(phrase("Actions", "&Save"), "Ctrl+S"),
    "save_as": Spec(phrase("Actions", "Save &As…"), "Ctrl+Shift+S"),
    "import": Spec(phrase("Actions", "Import Rep&lays…")),
    "export": Spec(phrase("Actions", "E&xport…"), "Ctrl+E"),
    "quit": Spec(phrase("Actions", "&Quit"), "Ctrl+Q"),
    "undo": Spec(phrase("Actions", "&Undo"), "Ctrl+Z Alt+Backspace", repeats=True),
    "redo": Spec(phrase("Actions", "&Redo"), "Ctrl+Shift+Z Ctrl+Y Alt+Shift+Backspace", repeats=True),
    "copy": Spec(phrase("Actions", "&Copy Board"), "Ctrl+C"),
    "copy_challenge": Spec(phrase("Actions", "Copy C&hallenge"), "Ctrl+Shift+C"),
    "paste": Spec(phrase("Actions", "&Paste Board"), "Ctrl+V"),
    "flag_mode": Spec(phrase("Actions", "&Flag Mode"), "Ctrl+F", checkable=True),
    "preferences": Spec(phrase("Actions", "Prefere&nces…"), "Ctrl+,"),
    "zoom_in": Spec(phrase("Actions", "Zoom &In"), "Ctrl++ Ctrl+=", repeats=True),
    "zoom_out": Spec(phrase("Actions", "Zoom &Out"), "Ctrl+-", repeats=True),
    "zoom_to_fit": Spec(phrase("Actions", "&Fit to Window"), "Ctrl+0"),
    "full_screen": Spec(phrase("Actions", "F&ull Screen"), _FULL_SCREEN_KEYS, checkable=True),
    "mute": Spec(phrase("Actions", "Mu&te"), "M", checkable=True),
    "moves": Spec(phrase("Actions", "&Moves"), "F8", checkable=True),
    "counters": Spec(phrase("Actions", "Live &Counters"), "Shift+F8", checkable=True),
    "measures": Spec(phrase("Actions", "Measures of This &Game…"), "Ctrl+I"),
    "statistics": Spec(phrase("Actions", "&Statistics…"), "F9"),
    "hint": Spec(phrase("Actions", "&Hint"), "H F4"),
    "probabilities": Spec(phrase("Actions", "&Probabilities"), "O Shift+F4", checkable=True),
    "review": Spec(phrase("Actions", "&Replay and Review…"), "F7"),
    "train": Spec(phrase("Actions", "&Train…"), "Ctrl+T"),
    "decks": Spec(phrase("Actions", "&Knowledge Maps…"), "Ctrl+K"),
    "deck_template": Spec(phrase("Actions", "Save a &Deck Template…")),
    "help": Spec(phrase("Actions", "&How to Play"), "F1"),
    "guide": Spec(phrase("Actions", "&Guided Game")),
    "about": Spec(phrase("Actions", "&About Minesweeper Qt")),
}

_SUBMENUS = {"resume": phrase("Actions", "&Resume"), "mode": phrase("Actions", "&Mode")}
MENUS = {
    phrase("Actions", "&Game"): "new restart resume"
    " | choose_board daily beginner beginner9 intermediate expert custom mode"
    " | pause | open save save_as import export | quit",
    phrase("Actions", "&Edit"): "undo redo | copy copy_challenge paste | flag_mode preferences",
    phrase("Actions", "&View"): "zoom_in zoom_out zoom_to_fit full_screen | mute"
    " | moves counters measures statistics",
    phrase("Actions", "&Learn"): "hint probabilities review | train | decks deck_template",
    phrase("Actions", "&Help"): "help guide about",
}
_ROLES = {  # macOS moves these to the application's menu
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}
SPECS = BOARD_KEYS | COMMANDS
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class Actions(QObject):
    """One window's actions. Each is made when it is first asked for.

    A window that belongs to another has the same keys as that one, except for any that it uses itself.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        self._setting = ""
        self._rebound: dict[str, tuple[str, ...]] = {}  # the keys of those that do not have their defaults
        if owner := _owners_actions(window):
            self._rebound = owner._rebound
            window.installEventFilter(self)

    def __getitem__(self, name: str) -> QAction:
        if name not in self._actions:
            spec = SPECS[name]
            action = self._actions[name] = QAction(translate("Actions", spec.text), self)
            action.setObjectName(name)
            action.setShortcuts(self._keys_of(name))
            action.setCheckable(spec.checkable)
            action.setAutoRepeat(spec.repeats)
            action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        return self._actions[name]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:  # by now the window has made its own keys
            self._take_keys(self._rebound)
        return False

    def rebind(self, setting: str) -> None:
        """Apply the `keys` setting here, and in every window that belongs to this one."""
        if setting != self._setting:
            from .key_bindings import KeyBindings  # late, since most players keep the defaults

            self._setting, rebound = setting, KeyBindings.parse(setting).rebound()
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

    def submenu(self, name: str) -> QMenu:
        return self._menu(_SUBMENUS[name])

    def add_menus(self, bar: QMenuBar) -> None:
        for title in MENUS:
            bar.addMenu(self._menu(title))

    def fill_menus(self) -> None:
        for title, entries in MENUS.items():
            menu = self._menu(title)
            for name in entries.split():
                if name == "|":
                    menu.addSeparator()
                elif name in _SUBMENUS:
                    menu.addMenu(self.submenu(name))
                else:
                    menu.addAction(self[name])

    def retranslate(self) -> None:
        for name, action in self._actions.items():
            action.setText(translate("Actions", SPECS[name].text))
        for title, menu in self._menus.items():
            menu.setTitle(translate("Actions", title))

    def _take_keys(self, rebound: dict[str, tuple[str, ...]]) -> None:
        self._rebound = rebound
        for name, action in self._actions.items():
            action.setShortcuts(self._keys_of(name))

    def _keys_of(self, name: str) -> list[QKeySequence]:
        if name not in self._rebound:
            return [QKeySequence(key) for key in SPECS[name].keys.split()]
        # Qt triggers neither of two actions that share a key.
        others = self._window.findChildren(QAction, options=_OWN_CHILDREN)
        taken = {key.toString() for other in others for key in other.shortcuts()}
        return [QKeySequence(key) for key in self._rebound[name] if key not in taken]

    def _menu(self, title: str) -> QMenu:
        if title not in self._menus:
            self._menus[title] = QMenu(translate("Actions", title), self._window)
        return self._menus[title]


def _owners_actions(window: QWidget) -> Actions | None:
    """Return the actions of the nearest window that this one belongs to."""
    if (owner := window.parentWidget()) is None:
        return None
    return owner.findChild(Actions, options=_OWN_CHILDREN) or _owners_actions(owner)


def key_name(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def plain_text(label: str) -> str:
    """Return an action's text without its mnemonic, in either style (`&New`, `新建(&N)`), or its ellipsis."""
    before, bracket, after = label.partition("(&")
    return (before + after[2:] if bracket else label.replace("&", "")).rstrip("…")
