"""Installing the translations for the language that the player, or else the system, asks for."""

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, QTranslator, Signal

from minesweeper_qt.resources import resource
from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.storage.settings import Settings

from .appearance import application

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each by its own name
_OURS = "minesweeper-qt"


def system_language(wanted: list[str]) -> str:
    """Return the first of our languages that is in a list of language tags, or English."""
    for tag in wanted:
        if tag.startswith("zh"):
            return "zh_CN"
        if tag.startswith("en"):
            break
    return "en"


def language_of(settings: Settings) -> str:
    chosen = settings.language
    return chosen if chosen in LANGUAGES else system_language(QLocale.system().uiLanguages())


class Language(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.code = ""
        self._on_settings_changed()
        preferences.changed.connect(self._on_settings_changed)

    def _on_settings_changed(self) -> None:
        code = self._preferences.settings.language
        QLocale.setDefault(QLocale(code) if code in LANGUAGES else QLocale.system())
        if (code := language_of(self._preferences.settings)) != self.code:
            self.code = code
            _install(code)
            self.changed.emit()


def _install(code: str) -> None:
    """Replace our translators. They belong to the application, like the language that they set."""
    app = application()
    for old in app.findChildren(QTranslator, _OURS):
        app.removeTranslator(old)
        old.setObjectName("")
        old.deleteLater()
    # English has a catalogue too, for its plurals. Qt's own holds the standard buttons and file dialogs.
    files = [str(resource("translations", f"{code}.qm"))]
    files.append(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}.qm")
    for file in files:
        translator = QTranslator(app)
        translator.setObjectName(_OURS)
        if translator.load(file):
            app.installTranslator(translator)
