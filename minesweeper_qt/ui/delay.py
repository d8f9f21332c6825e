"""A wait that can be called off. The window's one QTimer belongs to the game's clock."""

from PySide6.QtCore import QBasicTimer, QObject, QTimerEvent, Signal


class Delay(QObject):
    timeout = Signal()

    def __init__(self, milliseconds: int, parent: QObject) -> None:
        super().__init__(parent)
        self._milliseconds = milliseconds
        self._timer = QBasicTimer()

    def start(self) -> None:
        self._timer.start(self._milliseconds, self)

    def stop(self) -> None:
        self._timer.stop()

    def timerEvent(self, event: QTimerEvent) -> None:
        self.stop()
        self.timeout.emit()
