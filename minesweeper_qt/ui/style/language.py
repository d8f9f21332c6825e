"""Installing the translations for the language that the player, or else the system, asks for."""

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, QTranslator, Signal

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.resources import resource
from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.storage.settings import Settings

from .appearance import application

_OURS = "minesweeper-qt"
_OWN_NAME = phrase("Language", "English (translate this as your own language’s name for itself)")


def languages() -> list[str]:
    """Return the code of each language that has a catalogue."""
    return sorted(file.stem for file in resource("translations").glob("*.qm"))


def own_name(code: str) -> str:
    catalogue = QTranslator()
    catalogue.load(str(resource("translations", f"{code}.qm")))
    return catalogue.translate("Language", _OWN_NAME) or QLocale.languageToString(QLocale(code).language())


def system_language(wanted: list[str]) -> str:
    """Return our language for the first of some language tags that we have one for, or English."""
    ours = languages()
    for locale in map(QLocale, wanted):
        if alike := [code for code in ours if QLocale(code).language() == locale.language()]:
            return locale.name() if locale.name() in alike else alike[0]
    return "en"


def language_of(settings: Settings) -> str:
    chosen = settings.language
    return chosen if chosen in languages() else system_language(QLocale.system().uiLanguages())


class Language(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.code = ""
        self._setting: str | None = None
        self._on_settings_changed()
        preferences.changed.connect(self._on_settings_changed)

    def _on_settings_changed(self) -> None:
        if (code := self._preferences.settings.language) == self._setting:
            return
        self._setting = code
        QLocale.setDefault(QLocale(code) if code in languages() else QLocale.system())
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
