"""Labels and numbers, as they are drawn at the window's first size with the card open."""

from bisect import bisect
from collections import Counter
from itertools import accumulate, combinations
from math import dist

import pytest
from PySide6.QtCore import QRect, QSizeF
from PySide6.QtGui import QFontDatabase, QImage, QTextLayout, qGray

from minesweeper_qt.features.knowledge_maps.drawing.contrast import contrast
from minesweeper_qt.features.knowledge_maps.drawing.labelled_tile import Face
from minesweeper_qt.features.knowledge_maps.drawing.lettering import fit
from minesweeper_qt.formats.deck.shipped_decks import shipped_decks
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.ui.style.theme import THEMES
from tests.player import settle

from .pupil import ELEMENTS, EUROPE


def need_fonts(language):
    family = "Noto Sans CJK SC" if language == "zh_CN" else "Noto Sans"
    if not QFontDatabase.hasFamily(family):
        pytest.skip(f"the sizes are those of {family}, which is not installed")


def shades(image, rect):
    """Return the darkest, the median and the lightest colour in a rectangle. The median is the ground."""
    piece = image.copy(rect).convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(bytes(piece.constBits())).cast("I"))
    names = {pixel: f"#{pixel & 0xFFFFFF:06x}" for pixel in counts}
    ordered = sorted(counts, key=qGray)
    totals = list(accumulate(counts[pixel] for pixel in ordered))
    return names[ordered[0]], names[ordered[bisect(totals, totals[-1] // 2)]], names[ordered[-1]]


def drawn_contrast(image, rect):
    darkest, ground, lightest = shades(image, rect)
    return max(contrast(ground, darkest), contrast(ground, lightest))


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_label_is_whole_and_legible_beside_its_number_in_every_theme(enrol, language):
    pupil = enrol(language=language)
    need_fonts(language)
    for deck in shipped_decks(language):
        pupil.context.games.start(setup_of(Study.exploring(deck)))
        for theme in THEMES:
            pupil.context.preferences.change(theme=theme)
            settle()
            assert pupil.skin.card.isVisible()
            assert pupil.context.board.minimap.isHidden()
            screen, tile_painter = (
                pupil.board.viewport().grab().toImage(),
                pupil.skin.tiles.tile_painter(pupil.board.cell_size, 1),
            )
            side = tile_painter.pixels
            below = QRect(side // 4, round(side * 0.6), side // 2, round(side * 0.28))
            for number, (spot, topic) in enumerate(pupil.skin.visibility.topics.items()):
                covered, opened = (
                    Face("U", topic.label),
                    Face([*"12345678FX", "#3"][number % 11], topic.label),
                )
                for face in covered, opened:
                    lines, size = tile_painter.lettering(face)
                    assert "".join(lines).replace(" ", "") == topic.label.replace(" ", "")
                    assert size >= (10 if topic.label.isascii() else 11), topic.label
                on_screen = tile_painter.label_box(covered).toRect().translated(pupil.rect(*spot).topLeft())
                tile = tile_painter.draw(opened)
                assert drawn_contrast(screen, on_screen) >= 4.5, (theme, covered)
                assert drawn_contrast(tile, tile_painter.label_box(opened).toRect()) >= 4.5, (theme, opened)
                assert drawn_contrast(tile, below) >= 4.5, (theme, opened)


@pytest.mark.parametrize("theme", THEMES)
def test_covers_the_start_flags_hits_and_open_cells_all_look_different(enrol, theme):
    pupil = enrol(theme=theme).begin(EUROPE, "landlocked", "Recall")
    start = pupil.picture(*pupil.study.start)
    pupil.open("France", "Austria")
    pupil.mark("Serbia")
    tiles = [
        start,
        *(pupil.picture(*pupil.spot(label)) for label in ("Spain", "France", "Austria", "Serbia")),
    ]
    grounds = [bytes.fromhex(shades(tile, tile.rect())[1][1:]) for tile in tiles]
    assert min(dist(one, other) for one, other in combinations(grounds, 2)) > 40


def test_the_rest_of_the_map_shows_around_a_quest(enrol):
    pupil = enrol().begin(ELEMENTS, "metalloids")
    frame, size = pupil.context.board, pupil.board.cell_size
    assert (frame.veil.covers.width(), frame.veil.covers.height()) == (18 * size, 10 * size)
    row, col = pupil.spot("Og")
    inside = QRect(col * size, row * size, size, size).translated(pupil.board.pos()).adjusted(4, 4, -4, -4)
    assert 2.5 < drawn_contrast(frame.grab().toImage(), inside) < 4.5


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_whole_periodic_table_shows_in_every_quest_on_a_small_screen(enrol, language):
    pupil, deck = enrol(language=language), shipped_decks(language)[ELEMENTS]
    frame = pupil.context.board
    for study in [Study.exploring(deck), *(Study.of_quest(deck, quest) for quest in deck.quests)]:
        pupil.context.games.start(setup_of(study))
        for window in (784, 452), (940, 500), (400, 300):
            pupil.window.resize(*window)
            settle()
            size = pupil.board.cell_size
            assert (frame.is_whole, frame.veil.covers.size().toTuple()) == (True, (18 * size, 10 * size))
            assert pupil.skin.tiles.tile_painter(size, 1).lettering(Face("3", "Mg")).lines == ("Mg",)


def test_a_window_too_small_for_the_whole_map_cuts_it_between_tiles(enrol):
    pupil = enrol().begin(EUROPE, "founders")
    pupil.window.resize(760, 520)
    settle()
    frame, size = pupil.context.board, pupil.board.cell_size
    assert frame.rect().contains(pupil.board.geometry())
    assert frame.veil.covers.height() < 9 * size
    assert (frame.veil.covers.width() % size, frame.veil.covers.height() % size) == (0, 0)


def test_a_label_that_cannot_fit_is_broken_and_then_cut_short(qapp):
    assert fit("Garbage collector", QSizeF(60, 40), 14, 9).lines == ("Garbage", "collector")
    lines, size = fit("W" * 40, QSizeF(50, 24), 14, 9)
    assert (len(lines), size, lines[-1][-1]) == (2, 9, "…")


def test_the_rare_characters_of_the_heaviest_elements_have_glyphs(enrol):
    pupil = enrol(language="zh_CN")
    need_fonts("zh_CN")
    elements = shipped_decks("zh_CN")[ELEMENTS]
    heaviest = [topic for topic in elements.topics if topic.place.row == 6 and topic.place.col > 2]
    assert len(heaviest) == 15
    for topic in heaviest:
        layout = QTextLayout(topic.title[0], pupil.window.font())
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        (run,) = layout.glyphRuns()
        assert run.glyphIndexes() != [0], topic.label
        assert "CJK" in run.rawFont().familyName()


def test_a_map_too_large_to_read_scrolls_and_begins_at_its_marked_cell(enrol):
    pupil = enrol()
    pupil.begin(EUROPE, "landlocked")
    pupil.window.resize(700, 360)
    pupil.keys("F2")
    legible = pupil.skin.tiles.legible_size()
    assert (pupil.board.cell_size, pupil.context.board.minimap.isVisible()) == (legible, True)
    assert pupil.board.viewport().rect().contains(pupil.rect(*pupil.spot(pupil.start)))


def test_short_and_long_words_are_of_a_like_size_on_large_tiles(enrol):
    need_fonts("en")
    tile_painter = enrol().begin(EUROPE).skin.tiles.tile_painter(128, 1)
    short, long = (tile_painter.lettering(Face("U", label)).size for label in ("DNA", "Photosynthesis"))
    assert 16 <= long <= short <= 1.2 * long
