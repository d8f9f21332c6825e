"""Installing the translations for the language that the player, or else the system, asks for."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from ..resources import resource
from ..session.preferences import Preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each by its own name


def system_language(wanted: list[str]) -> str:
    """Return the first of our languages that is in a list of language tags, or English."""
    for tag in wanted:
        if tag.startswith("zh"):
            return "zh_CN"
        if tag.startswith("en"):
            break
    return "en"


class Language(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translators: list[QTranslator] = []
        self.code = ""
        self._follow()
        preferences.changed.connect(self._follow)

    def _follow(self) -> None:
        code = self._preferences.settings.language
        QLocale.setDefault(QLocale(code) if code in LANGUAGES else QLocale.system())
        if code not in LANGUAGES:
            code = system_language(QLocale.system().uiLanguages())
        if code == self.code:
            return
        self.code = code
        for translator in self._translators:
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()
        self._translators.clear()
        # English has catalogues too, for its plurals. Qt's own holds the standard buttons and file dialogs.
        files = [str(path) for path in resource("translations").glob(f"*_{code}.qm")]
        files.append(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}.qm")
        for file in files:
            translator = QTranslator(self)
            if translator.load(file) and QCoreApplication.installTranslator(translator):
                self._translators.append(translator)
            else:
                translator.deleteLater()
        self.changed.emit()
