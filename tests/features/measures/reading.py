"""Reading the live counters."""

from minesweeper_qt.features.measures.counters_page import CountersPage


def counters(player):
    page = player.window.findChild(CountersPage)
    return page and page.isVisible() and [label.text() for label in page.values.values()]
