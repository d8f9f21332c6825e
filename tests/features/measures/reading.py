"""Reading the live counters."""

from minesweeper_qt.features.measures.counters_page import CountersPage
from minesweeper_qt.ui.measure_text import LIVE_MEASURES


def counters(player):
    page = player.window.findChild(CountersPage)
    return page and page.isVisible() and [page.lines.values[key].text() for key in LIVE_MEASURES]
