"""The Moves page of the side panel: the undo stack as a list. Choosing a move jumps to it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QUndoView

from ..core.problem import phrase
from ..session.session import Session
from .actions import Actions
from .side_panel import SidePanel
from .words import translate


class MovesPanel(QUndoView):
    def __init__(self, session: Session, panel: SidePanel, actions: Actions) -> None:
        super().__init__(session.stack)
        self.setObjectName("moves")
        self._panel = panel
        self._action = actions.bind("moves", self._toggle)
        self.setUniformItemSizes(True)  # or every move would measure all those before it
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        panel.add_page(self, "Moves", phrase("Moves", "Moves"))
        panel.page_changed.connect(self._follow_panel)
        self._retranslate()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _retranslate(self) -> None:
        self.setEmptyLabel(translate("Moves", "Start"))
        self.setAccessibleName(translate("Moves", "Moves"))

    def _toggle(self) -> None:
        if self._panel.is_showing(self):
            self._panel.close_panel()
        else:
            self._panel.show_page(self)
            self.scrollTo(self.currentIndex())

    def _follow_panel(self) -> None:
        self._action.setChecked(self._panel.is_showing(self))
