"""The Help menu's actions."""

from ...ui.context import Feature
from ...ui.shell.dialogs import present
from .about import AboutDialog
from .how_to_play import HelpDialog


class HelpMenu(Feature):
    def on_help(self) -> None:
        present(HelpDialog(self.context.actions, self.context.appearance, self.context.window))

    def on_about(self) -> None:
        present(AboutDialog(self.context.appearance, self.context.window))
