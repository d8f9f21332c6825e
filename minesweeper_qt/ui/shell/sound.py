"""Playing the sounds, unless they are muted."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, qInstallMessageHandler

from minesweeper_qt.resources import resource
from minesweeper_qt.session.preferences import Preferences

from ..actions.actions import Actions

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUNDS = "open", "flag", "chord", "explosion", "victory"
_LOAD_AFTER_MS = 400  # once the window is up, and before the first click


class Speaker(Protocol):
    def prepare(self) -> None: ...

    def play(self, name: str) -> None: ...


class QtSpeaker(QObject):
    """Plays through QSoundEffect, or does nothing where there is no audio library or device."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.effects: dict[str, QSoundEffect] = {}
        self._prepared = False

    def prepare(self) -> None:
        if self._prepared:
            return
        self._prepared = True
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        # Qt also complains outside that category when it finds no sound server.
        handler = qInstallMessageHandler(lambda *_: None)
        try:
            self._load()
        finally:
            qInstallMessageHandler(handler)

    def _load(self) -> None:
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:  # it links to system libraries that a machine may lack
            return

        def follow_device() -> None:
            device = QMediaDevices.defaultAudioOutput()
            for name in () if device.isNull() else SOUNDS:
                if name in self.effects:
                    self.effects[name].setAudioDevice(device)
                else:
                    self.effects[name] = QSoundEffect(self)
                    self.effects[name].setSource(QUrl.fromLocalFile(resource("sounds", f"{name}.wav")))

        QMediaDevices(self).audioOutputsChanged.connect(follow_device)  # as when headphones are plugged in
        follow_device()

    def play(self, name: str) -> None:
        for effect in self.effects.values():
            effect.stop()
        if name in self.effects:
            self.effects[name].play()


class Sound(QObject):
    def __init__(self, speaker: Speaker, preferences: Preferences, actions: Actions) -> None:
        super().__init__(preferences)
        self._speaker, self._preferences = speaker, preferences
        mute = actions["mute"]
        preferences.changed.connect(lambda: mute.setChecked(not preferences.settings.sound))
        preferences.changed.connect(self.prepare_soon)

    def toggle(self) -> None:
        self._preferences.change(sound=not self._preferences.settings.sound)

    def prepare_soon(self) -> None:
        QTimer.singleShot(_LOAD_AFTER_MS, self, self._prepare)

    def play(self, name: str) -> None:
        if self._preferences.settings.sound:
            self._speaker.play(name)

    def _prepare(self) -> None:
        if self._preferences.settings.sound:
            self._speaker.prepare()
