"""The Help menu's actions."""

from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.widgets.dialogs import present

from .about import AboutDialog
from .how_to_play import HelpDialog


class HelpMenu(Feature):
    def on_help(self) -> None:
        present(HelpDialog(self.context.actions, self.context.appearance, self.context.window))

    def on_about(self) -> None:
        present(AboutDialog(self.context.appearance, self.context.window))
