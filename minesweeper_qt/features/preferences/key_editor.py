"""Changing the keys: the list of actions, and under it the chosen one's keys and what can be done to them."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.ui.actions.actions import plain_text
from minesweeper_qt.ui.actions.command import CommandTable
from minesweeper_qt.ui.actions.key_bindings import (
    KeyBindings,
    Keys,
    default_keys,
    key_label,
    key_pressed,
    menu_opened_by,
)
from minesweeper_qt.ui.text import tooltip, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.widgets.spoken import announce

from .key_list import KeyList, action_label

_MOST_KEYS = 4  # of one action, which is as many as there is room to show


class KeyEditor(QWidget):
    """A change that would take a key from another action, or undo all changes, is first put as a question."""

    def __init__(self, preferences: Preferences, table: CommandTable) -> None:
        super().__init__()
        self._preferences, self._table = preferences, table
        self._bindings = KeyBindings.parse(self._table, preferences.settings.keys)
        self._on_yes: Callable[[], None] | None = None  # while a question is open
        self.list = KeyList(table)
        self.status = plain_label(wrap=True)
        self._removers = [QPushButton() for _ in range(_MOST_KEYS)]
        self._add = KeyButton()
        self._reset, self._reset_all, self._yes, self._no = (QPushButton() for _ in range(4))
        self._lay_out()
        self.list.currentItemChanged.connect(lambda: self._show())
        self.list.add_asked.connect(self._add.click)
        self.list.clear_asked.connect(lambda: self._give(()))
        for index, remover in enumerate(self._removers):
            remover.clicked.connect(partial(self._remove, index))
        self._add.toggled.connect(self._on_waiting_changed)
        self._add.pressed_key.connect(self._on_key_pressed)
        self._reset.clicked.connect(lambda: self._propose(default_keys(self._table, self.list.chosen)))
        self._reset_all.clicked.connect(self._ask_to_reset_all)
        self._yes.clicked.connect(self._on_agreed)
        self._no.clicked.connect(self._back_to_list)
        keep_translated(self, self._retranslate)

    @property
    def _keys(self) -> Keys:
        return self._bindings.keys[self.list.chosen]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._on_yes and event.key() == Qt.Key.Key_Escape:  # it answers no, and leaves the dialog open
            self._back_to_list()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setMinimumHeight(6 * self.fontMetrics().height())
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # so that the list keeps still
        own = row(*self._removers, self._add, STRETCH, self._reset)
        rest = row((self.status, 1), self._yes, self._no, self._reset_all)
        column((self.list, 1), own, rest, on=self, margins=0, spacing=8)

    def _retranslate(self) -> None:
        self._add.setText(translate("Preferences", "A&dd Key…"))
        self._reset.setText(translate("Preferences", "&Reset"))
        self._reset_all.setText(translate("Preferences", "Re&store All Defaults"))
        self._no.setText(translate("Preferences", "Cancel"))
        self.list.show_bindings(self._bindings)
        self._show()

    def _show(self, status: str = "", on_yes: Callable[[], None] | None = None) -> None:
        """Bring the buttons up to date. With `on_yes`, the status is a question."""
        self._on_yes, keys = on_yes, self._keys
        for remover, key in zip_longest(self._removers, keys[:_MOST_KEYS]):
            remover.setVisible(key is not None)
            if key is not None:
                remover.setText(f"{key_label(key).replace('&', '&&')}  ×")
                remover.setAccessibleName(translate("Preferences", "Remove {key}").format(key=key_label(key)))
                remover.setToolTip(tooltip(remover.accessibleName()))
                remover.setAccessibleDescription(remover.accessibleName())  # or the tooltip's markup is read
        self._reset.setEnabled(keys != default_keys(self._table, self.list.chosen))
        self._reset_all.setEnabled(bool(self._bindings.rebound()))
        self._reset_all.setVisible(on_yes is None)
        for button in self._yes, self._no:
            button.setVisible(on_yes is not None)
        self.status.setText(status or translate("Preferences", "Choose an action, then add or remove keys."))
        announce(self, status)

    def _back_to_list(self, *, status: str = "") -> None:
        self.list.setFocus()
        self._show(status)

    def _ask(self, question: str, answer: str, on_yes: Callable[[], None]) -> None:
        self._yes.setText(answer)
        self._show(question, on_yes)
        self._yes.setFocus()

    def _on_agreed(self) -> None:
        if self._on_yes is not None:
            self._on_yes()

    def _on_waiting_changed(self, waiting: bool) -> None:
        action = action_label(self._table, self.list.chosen)
        if waiting and len(self._keys) >= _MOST_KEYS:
            self._add.setChecked(False)
            text = translate("Preferences", "“{action}” has as many keys as it can. Remove one first.")
            self._back_to_list(status=text.format(action=action))
        elif waiting:
            text = translate("Preferences", "Press the new key for “{action}”. Esc cancels.")
            self._show(text.format(action=action))
            self._add.setFocus()
        elif self._add.hasFocus():
            self._back_to_list()
        else:
            self._show()

    def _on_key_pressed(self, key: str) -> None:
        if title := menu_opened_by(self._table, key):
            text = translate("Preferences", "{key} opens the {menu} menu. Choose another key.")
            menu = plain_text(translate("Actions", title))
            self._back_to_list(status=text.format(key=key_label(key), menu=menu))
        else:
            self._propose((key, *self._keys))

    def _remove(self, index: int) -> None:
        self._give(self._keys[:index] + self._keys[index + 1 :])

    def _propose(self, keys: Keys) -> None:
        clashes = [
            translate("Preferences", "{key} is the key for “{action}”.").format(
                key=key_label(key), action=action_label(self._table, owner)
            )
            for key in keys
            if (owner := self._bindings.owner(key)) and owner != self.list.chosen
        ]
        if clashes:
            self._ask(
                " ".join(clashes), translate("Preferences", "Use &Here Instead"), partial(self._give, keys)
            )
        else:
            self._give(keys)

    def _give(self, keys: Keys) -> None:
        """Give the chosen action these keys and say so, with a warning if another is left with none."""
        before, name = self._bindings, self.list.chosen
        self._apply(before.with_keys(name, keys))
        sentences = [
            translate("Preferences", "“{action}” now has no key.").format(
                action=action_label(self._table, other)
            )
            for other, own in self._bindings.keys.items()
            if not own and (before.keys[other] or other == name)
        ]
        if keys:
            text = translate("Preferences", "“{action}” now has {keys}.")
            labels = ", ".join(map(key_label, self._keys))
            sentences.insert(0, text.format(action=action_label(self._table, name), keys=labels))
        self._back_to_list(status=" ".join(sentences))

    def _ask_to_reset_all(self) -> None:
        question = translate("Preferences", "Give every action its default keys?")
        self._ask(question, translate("Preferences", "Re&store"), self._restore_defaults)

    def _restore_defaults(self) -> None:
        self._apply(KeyBindings.parse(self._table, ""))
        self._back_to_list(status=translate("Preferences", "Every action has its default keys."))

    def _apply(self, bindings: KeyBindings) -> None:
        self._bindings = bindings
        self._preferences.change(keys=bindings.setting())
        self.list.show_bindings(bindings)


class KeyButton(QPushButton):
    """While it is checked it takes every key, Tab and the dialog's own included. Esc unchecks it."""

    pressed_key = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self.isChecked()):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            if event.key() == Qt.Key.Key_Escape:
                self.setChecked(False)
            elif key := key_pressed(event):
                self.setChecked(False)
                self.pressed_key.emit(key)
        event.accept()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)
