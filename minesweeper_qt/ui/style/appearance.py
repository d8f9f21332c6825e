"""Choosing the theme, from the setting or the system, and applying it to the application."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from minesweeper_qt.session.preferences import Preferences

from .theme import THEMES, Theme, load_theme, palette_of, style_sheet_of

# The application's palette is ours once a theme is on, so what the system's was is remembered beside it.
_SYSTEM_IS_DARK = "system_is_dark"
_OUR_COLOUR = "theme_window_colour"


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


class Appearance(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.theme = self._wanted()
        self._apply_theme()
        preferences.changed.connect(self._on_settings_changed)
        application().styleHints().colorSchemeChanged.connect(self._on_scheme_changed)
        parent.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationPaletteChange and _note_foreign_palette():
            self._on_settings_changed(always=True)
        return False

    def _on_scheme_changed(self, scheme: Qt.ColorScheme) -> None:
        application().setProperty(_SYSTEM_IS_DARK, scheme == Qt.ColorScheme.Dark)
        self._on_settings_changed()

    def _wanted(self) -> Theme:
        _note_foreign_palette()
        name = self._preferences.settings.theme
        if name not in THEMES:
            name = "dark" if application().property(_SYSTEM_IS_DARK) else "light"
        return load_theme(name)

    def _on_settings_changed(self, always: bool = False) -> None:
        if (theme := self._wanted()) != self.theme or always:
            self.theme = theme
            self._apply_theme()
            self.changed.emit()

    def _apply_theme(self) -> None:
        app = application()
        app.setProperty(_OUR_COLOUR, self.theme.window)
        app.setPalette(palette_of(self.theme))
        if (sheet := style_sheet_of(self.theme)) != app.styleSheet():
            app.setStyleSheet(sheet)


def _note_foreign_palette() -> bool:
    """If the application's palette is not one of ours, take it as the system's, and return True."""
    app = application()
    colour = app.palette().window().color()
    if colour.name() == app.property(_OUR_COLOUR):
        return False
    dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark or colour.lightness() < 128
    app.setProperty(_SYSTEM_IS_DARK, dark)
    return True
