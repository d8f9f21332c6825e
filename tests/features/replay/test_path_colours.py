"""The pointer's tail, in every theme."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from minesweeper_qt.core.limits import Size
from minesweeper_qt.features.knowledge_maps.drawing.contrast import contrast
from minesweeper_qt.features.replay.overlays import PathOverlay
from minesweeper_qt.records.pointer.path import Point
from minesweeper_qt.ui.style.theme import THEMES, load_theme


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("tile", ["covered", "open", "won", "won_open"])
def test_the_tail_stands_out_on_every_tile(qapp, name, tile):
    theme, overlay = load_theme(name), PathOverlay(Size(3, 1, 1))
    overlay.time_ms = 10
    overlay.trail = lambda: [Point(0, 0.1, 0.5, 0), Point(10, 2.9, 0.5, 0)]
    ground, image = getattr(theme, tile), QImage(144, 48, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        overlay.paint(painter, SimpleNamespace(left=0, top=0, size=48), theme)
    line, beside = (image.pixelColor(48, y).name() for y in (24, 26))
    assert contrast(line, beside) >= 4.5
