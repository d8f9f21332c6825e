"""A window of its own for a position whose mines are unknown, such as a pasted one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from ...core.position import Diagram
from ..board.frame import BoardFrame
from ..parts import Parts


def open_analysis(parts: Parts, diagram: Diagram) -> QWidget:
    """Pause the game and show a position beside it. The window deletes itself when it is closed."""
    parts.session.pause()
    window = QMainWindow(parts.window)
    window.setObjectName("analysis")
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    window.setCentralWidget(BoardFrame(diagram, parts.appearance))
    window.show()
    return window
