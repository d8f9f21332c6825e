"""The actions that only open a dialog."""

from PySide6.QtWidgets import QWidget

from ..session.preferences import Preferences
from .actions import Actions
from .appearance import Appearance
from .dialogs.messages import present


def bind_dialogs(window: QWidget, actions: Actions, preferences: Preferences, appearance: Appearance) -> None:
    def show_preferences() -> None:
        from .dialogs.preferences import PreferencesDialog

        present(PreferencesDialog(preferences, window))

    def show_help() -> None:
        from .dialogs.help import HelpDialog

        present(HelpDialog(appearance, window))

    def show_about() -> None:
        from .dialogs.about import AboutDialog

        present(AboutDialog(appearance, window))

    actions.bind("preferences", show_preferences)
    actions.bind("help", show_help)
    actions.bind("about", show_about)
