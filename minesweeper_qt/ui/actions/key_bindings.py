"""Which keys each action has, and the `keys` setting that holds the player's changes.

A key is named in Qt's portable text, such as `Ctrl+Shift+Z`. The setting has a line for each action that
was changed: its name and then all its keys, quoted as in a shell.
"""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from ..text import translate
from .command import CommandTable

Keys = tuple[str, ...]  # menus and tooltips show the first

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_MODIFIERS = (
    _Modifier.ShiftModifier | _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
)
_UNUSABLE = {
    *(_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_Hyper_L, _Key.Key_Hyper_R, _Key.Key_Mode_switch),
    *(_Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_ScrollLock, _Key.Key_Escape, _Key.Key_unknown),
}
_FIRST_FUNCTION_KEY = _Key.Key_Escape  # a key below this is the character that it types


@dataclass(frozen=True)
class KeyBindings:
    """The keys of every action. No key belongs to two."""

    table: CommandTable
    keys: Mapping[str, Keys]

    @classmethod
    def parse(cls, table: CommandTable, setting: str) -> Self:
        """Read the setting. A key that the player chose is taken from any action that has it by default."""
        bindings = cls(table, {name: default_keys(table, name) for name in table.commands})
        for name, keys in _sound_lines(table, setting):
            bindings = bindings.with_keys(name, keys)
        return bindings

    def setting(self) -> str:
        return "\n".join(shlex.join([name, *keys]) for name, keys in self.rebound().items())

    def rebound(self) -> dict[str, Keys]:
        """Return the keys of each action that does not have its defaults."""
        return {name: keys for name, keys in self.keys.items() if keys != default_keys(self.table, name)}

    def owner(self, key: str) -> str | None:
        return next((name for name, keys in self.keys.items() if key in keys), None)

    def with_keys(self, name: str, keys: Keys) -> Self:
        """Give an action exactly these keys, and take them from any other."""
        rest = {other: tuple(key for key in own if key not in keys) for other, own in self.keys.items()}
        return type(self)(self.table, rest | {name: tuple(dict.fromkeys(keys))})


def default_keys(table: CommandTable, name: str) -> Keys:
    return tuple(QKeySequence(key).toString() for key in table.commands[name].keys.split())


def menu_opened_by(table: CommandTable, key: str) -> str | None:
    """Return the title of the menu that a key opens. No action can have such a key."""
    return next((title for title in table.menus if QKeySequence.mnemonic(title).toString() == key), None)


def key_pressed(event: QKeyEvent) -> str | None:
    """Name a key press as a shortcut would match it. Return None for Esc, a lock or a modifier alone."""
    code, held = event.key(), event.modifiers() & _MODIFIERS
    if code == _Key.Key_Backtab:
        code, held = _Key.Key_Tab, held | _Modifier.ShiftModifier
    elif _Key.Key_Space < code < _FIRST_FUNCTION_KEY and not chr(code).isalpha():
        held &= ~_Modifier.ShiftModifier  # it went into typing the character, as for “?”
    return _canonical(QKeySequence(QKeyCombination(held, _Key(code))).toString())


def key_label(key: str) -> str:
    """Return a key as this system and language write it."""
    if key == "Enter":  # in Chinese, Qt has one word for this and for Return
        return translate("Preferences", "Keypad Enter")
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def _canonical(text: str) -> str | None:
    sequence = QKeySequence.fromString(text)
    if sequence.count() != 1 or sequence[0].key() in _UNUSABLE:  # type: ignore[index]
        return None
    return sequence.toString() or None


def _sound_lines(table: CommandTable, setting: str) -> Iterator[tuple[str, Keys]]:
    for line in setting.splitlines():
        try:
            line.encode()  # refuses half a surrogate pair, which may reach Qt as the key “?”
            name, *words = shlex.split(line)
        except ValueError:  # it is not text, it is blank, or a quotation is not closed
            continue
        keys = tuple(key for word in words if (key := _canonical(word)) and not menu_opened_by(table, key))
        if name in table.commands and len(keys) == len(words):
            yield name, keys
