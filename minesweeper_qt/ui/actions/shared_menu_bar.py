"""Keeping windows apart on macOS, where the screen has one menu bar.

A window without menus leaves the last window's in force, and a menu's keys come before the window's own.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu

from ..style.appearance import application
from ..widgets.tool_window import window_in_front

_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole
_OF_THE_PROGRAM = _Role.QuitRole, _Role.PreferencesRole, _Role.AboutRole
# The system's Open and Save panels get these keys only through entries that Qt knows by exactly these names.
_PANEL_KEYS = {"Cut": _Key.Cut, "Copy": _Key.Copy, "Paste": _Key.Paste, "Select All": _Key.SelectAll}
# The system's panels never count as the active window, and a closed window may not hand the focus back.
_CHANGES_OF_FRONT = QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked, QEvent.Type.WindowActivate


class SharedMenuBar(QObject):
    """Disables the entries of a window's menus while the keyboard is in another window."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)
        application().focusWindowChanged.connect(self._refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES_OF_FRONT:
            self._refresh()
        return False

    def _refresh(self) -> None:
        front = window_in_front()
        for window in self._window, *self._window.findChildren(QMainWindow):
            entries = window.findChild(_Entries, options=_OWN_CHILDREN) or _Entries(window)
            entries.setEnabled(front in (None, window))
            entries.offer_panel_keys(isinstance(front, QFileDialog))


class _Entries(QActionGroup):
    """The entries of one window's menus. A group disables them without forgetting which were enabled."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setExclusive(False)
        self._panel_keys = {name: QAction(window, visible=False) for name in _PANEL_KEYS}
        titles = window.menuBar().actions()
        for menu in (menu for menu in window.findChildren(QMenu) if menu.menuAction() in titles):
            entries = menu.actions()
            for entry in entries:
                if entry.menuRole() not in _OF_THE_PROGRAM:
                    self.addAction(entry)
            if any(entry.objectName() == "copy" for entry in entries):
                menu.insertActions(entries[0], [*self._panel_keys.values()])

    def offer_panel_keys(self, offered: bool) -> None:
        for name, action in self._panel_keys.items():
            action.setText(QCoreApplication.translate("QCocoaMenuItem", name))
            action.setShortcut(_PANEL_KEYS[name] if offered else QKeySequence())
            action.setVisible(offered)
