"""Checking that a window fits a small screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton

SCREEN = QSize(700, 450)
TITLE_BAR = 30


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def check_fit(window):
    assert window.width() <= SCREEN.width()
    assert window.height() <= SCREEN.height() - TITLE_BAR
    assert all(is_in_view(button) for button in window.findChildren(QPushButton) if button.isVisible())
