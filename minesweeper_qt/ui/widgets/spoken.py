"""What a screen reader says in windows and dialogs. A board has its own way, `BoardView.announce`."""

import sys
from functools import cache, cached_property

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAccessibleWidget,
    QComboBox,
    QDialog,
    QLabel,
    QTabWidget,
    QWidget,
)

from ..actions.actions import plain_text
from ..text import translate
from .labels import label_for

USES_ORCA = sys.platform not in ("win32", "darwin")
_KEPT = 4  # notifications, which a reader that lags behind still asks about


class NamedComboBox(QComboBox):
    """For a box without a label. On Linux, Qt reports its choice in place of its accessible name."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        if USES_ORCA and QAccessible.isActive():
            self._label.setParent(self.parentWidget())  # where Qt looks for a label; it stays hidden
            self._label.setText(self.accessibleName().replace("&", "&&"))
        super().focusInEvent(event)

    @cached_property
    def _label(self) -> QLabel:
        label = label_for(self)
        label.hide()
        self.destroyed.connect(label.deleteLater)
        return label


class _Notification(QWidget):
    """An unpainted widget. Orca 43 ignores announcements, but says the name of one of these as it appears."""


def announce(source: QWidget, text: str) -> None:
    """Have a text said once, wherever the focus is."""
    if not (text and source.window().isVisible() and QAccessible.isActive()):
        return
    if not USES_ORCA:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
    else:
        _install_factory()
        window = source.window()
        while isinstance(window, QDialog) and (owner := window.parentWidget()):
            window = owner.window()  # or Orca would introduce the whole dialog again
        for old in window.findChildren(_Notification)[:-_KEPT]:
            old.deleteLater()
        notification = _Notification(window, accessibleName=text)
        notification.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        notification.resize(1, 1)
        notification.show()


def say_description(label: QLabel) -> None:
    """For a label that has got the focus. Orca reads the description of any other control."""
    if USES_ORCA:
        announce(label, label.accessibleDescription())


def leave_unread(*labels: QLabel) -> None:
    """For labels whose words a control has too. Orca reads out every label that is the buddy of nothing."""
    for label in labels:
        label.setBuddy(label)


def select_a_row(table: QAbstractItemView) -> None:
    """For a table that is getting the focus. A reader says its selected row, and otherwise none."""
    if QAccessible.isActive() and not table.selectionModel().hasSelection():
        table.setCurrentIndex(table.model().index(0, 0))


def name_tabs(tabs: QTabWidget) -> None:
    """Orca does not say the title of a window that opens with the focus on a tab, so each tab carries it."""
    for index in range(tabs.count()):
        parts = tabs.window().windowTitle(), plain_text(tabs.tabText(index))
        tabs.tabBar().setAccessibleTabName(index, translate("Board", ", ").join(parts))


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleWidget | None:
    if isinstance(widget, _Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)
