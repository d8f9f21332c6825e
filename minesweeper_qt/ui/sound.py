"""Sound: one for each move, chosen from the change of state."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, qInstallMessageHandler

from ..core import Phase
from ..records.record import Kind
from ..resources import resource
from ..session.preferences import Preferences
from ..session.session import Cause, Change, Session
from .actions import Actions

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


def sound_for(change: Change) -> str | None:
    if change.cause is not Cause.MOVE or change.move is None:
        return None
    if change.after.phase.is_over:
        return "victory" if change.after.phase is Phase.VICTORY else "explosion"
    return {Kind.OPEN: "open", Kind.CHORD: "chord"}.get(change.move.kind, "flag")


class Sound(QObject):
    def __init__(
        self, speaker: Speaker, session: Session, preferences: Preferences, actions: Actions
    ) -> None:
        super().__init__(session)
        self._speaker = speaker
        self._preferences = preferences
        self.choose = sound_for  # a game with other rules may put its own choice here
        self._mute = actions.bind("mute", lambda: preferences.change(sound=not self._mute.isChecked()))
        session.changed.connect(self._follow)
        preferences.changed.connect(self._follow_settings)
        self._mute.setChecked(not preferences.settings.sound)

    def prepare_soon(self) -> None:
        QTimer.singleShot(_LOAD_AFTER_MS, self, self._prepare)

    def play(self, name: str) -> None:
        if self._preferences.settings.sound:
            self._speaker.play(name)

    def _prepare(self) -> None:
        if self._preferences.settings.sound:
            self._speaker.prepare()

    def _follow_settings(self) -> None:
        self._mute.setChecked(not self._preferences.settings.sound)
        self.prepare_soon()

    def _follow(self, change: Change) -> None:
        if name := self.choose(change):
            self.play(name)
