from PySide6.QtCore import QObject

from ..parts import Parts


class Coach(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
