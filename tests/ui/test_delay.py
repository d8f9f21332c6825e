import shiboken6
from PySide6.QtCore import QObject

from minesweeper_qt.ui.delay import Delay


def test_a_delay_fires_once_unless_it_is_stopped_or_its_owner_is_deleted(qtbot):
    owner, doomed, fired = QObject(), QObject(), []
    delays = {"kept": Delay(0, owner), "stopped": Delay(0, owner), "orphaned": Delay(0, doomed)}
    for name, delay in delays.items():
        delay.timeout.connect(lambda name=name: fired.append(name))
        delay.start()
    delays["stopped"].stop()
    shiboken6.delete(doomed)
    last = Delay(5, owner)
    with qtbot.waitSignal(last.timeout):
        last.start()
    assert fired == ["kept"]
