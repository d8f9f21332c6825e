"""A wait that can be called off. The window's one QTimer belongs to the game's clock."""

from PySide6.QtCore import QObject, QTimerEvent, Signal


class Delay(QObject):
    """It uses the object's own timer: PySide's QBasicTimer outlives its object, and then calls the dead."""

    timeout = Signal()

    def __init__(self, milliseconds: int, parent: QObject) -> None:
        super().__init__(parent)
        self._milliseconds = milliseconds
        self._timer_id = 0

    def start(self) -> None:
        self.stop()
        self._timer_id = self.startTimer(self._milliseconds)

    def stop(self) -> None:
        if self._timer_id:
            self.killTimer(self._timer_id)
            self._timer_id = 0

    def timerEvent(self, event: QTimerEvent) -> None:
        self.stop()
        self.timeout.emit()
