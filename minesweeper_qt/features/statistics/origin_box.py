"""The choice between the games played here and those of each imported player."""

from PySide6.QtWidgets import QComboBox

from minesweeper_qt.storage.queries.history import Origin
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.widgets.spoken import NamedComboBox

_LETTERS = 16  # the box's width, which a long name must not stretch


class OriginBox(NamedComboBox):
    """The data of each entry is an Origin, or None for all games."""

    def __init__(self, offers_all: bool) -> None:
        super().__init__()
        self._first: dict[Origin | None, str] = (
            {None: translate("History", "All games")} if offers_all else {}
        )
        self._names: list[str] | None = None
        self.setAccessibleName(translate("History", "Player"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_LETTERS)

    def offer(self, names: list[str]) -> None:
        """Offer the imported games, and those of each name in them. Without any, the box is not shown."""
        if names == self._names:
            return
        self._names, chosen = names, self.currentData()
        origins = self._first | {False: translate("History", "Played here")}
        if names:
            only = names[0] if len(names) == 1 else ""
            origins[True] = BETWEEN.join(filter(None, [translate("History", "Imported"), only]))
        if len(names) > 1:
            origins |= {name: name or translate("Import", "(no name)") for name in names}
        self.clear()
        for origin, text in origins.items():
            self.addItem(text, origin)
        self.setCurrentIndex([*origins].index(chosen) if names and chosen in origins else 0)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0), self.window().width()))
        self.setVisible(bool(names))
