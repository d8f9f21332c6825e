"""Rows and columns place their items as written, and words follow the language."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget

from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row


def test_items_get_their_gaps_shares_and_alignments(qtbot):
    qtbot.addWidget(page := QWidget())
    narrow, wide, right, pushed = (QWidget() for _ in range(4))
    for each in right, pushed:
        each.setFixedSize(10, 10)
    top, foot = row((narrow, 1), 20, (wide, 3), spacing=0), row(STRETCH, pushed)
    column((top, 1), (right, Qt.AlignmentFlag.AlignRight), foot, on=page, margins=(1, 2, 3, 4), spacing=5)
    page.resize(224, 100)
    page.show()
    assert [each.geometry().getRect() for each in (narrow, wide, right, pushed)] == [
        (1, 2, 50, 64),
        (71, 2, 150, 64),
        (211, 71, 10, 10),
        (211, 86, 10, 10),
    ]


def test_a_widget_is_translated_at_once_and_at_each_change_of_language(qtbot):
    qtbot.addWidget(window := QWidget())
    calls = []
    keep_translated(QWidget(window), lambda: calls.append("translated"))
    assert len(calls) == 1
    for kind in QEvent.Type.LanguageChange, QEvent.Type.FontChange:
        QApplication.sendEvent(window, QEvent(kind))
    assert len(calls) == 2
