"""Turning to a page of the Statistics window."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from tests.player import LEFT, settle


def open_tab(window, title):
    tabs = window.findChild(QTabBar)
    index = next(index for index in range(tabs.count()) if tabs.tabText(index) == title)
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
    settle()
    return window.records
