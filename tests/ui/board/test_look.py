"""Themes and motion, measured from the pixels that are drawn."""

import os
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QStyleOptionViewItem

from minesweeper_qt.core import Phase
from minesweeper_qt.ui.board.painting.looks import TOO_MANY, WON
from minesweeper_qt.ui.board.painting.tiles import draw_tile
from minesweeper_qt.ui.style.theme import THEMES, load_theme
from tests.ui.boards import BOARD, OPENED, started

pytestmark = pytest.mark.usefixtures("qapp")


def luminance(colour):
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def pixels(image):
    return [image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())]


@pytest.mark.parametrize("name", [name for name in THEMES if name != "classic"])
def test_every_digit_reaches_the_contrast_on_every_tile_that_it_is_drawn_on(name):
    theme = load_theme(name)
    for number, ink in enumerate(theme.digits, 1):
        for look in str(number), WON[number], TOO_MANY[number]:
            colours = Counter(pixels(draw_tile(look, 32, theme)))
            assert ink in colours
            assert contrast(ink, colours.most_common(1)[0][0]) >= 4.5, look


@pytest.mark.parametrize("name", THEMES)
def test_text_is_legible_on_windows_and_panels(name):
    theme = load_theme(name)
    pairs = [
        (ink, paper)
        for ink in (theme.text, theme.muted, theme.warning)
        for paper in (theme.window, theme.panel)
    ]
    assert min(contrast(*pair) for pair in [*pairs, (theme.on_accent, theme.accent)]) >= 4.5


@pytest.mark.parametrize("size", [16, 32])
@pytest.mark.parametrize("name", THEMES)
def test_the_kinds_of_cell_differ_without_their_hues(name, size):
    tiles = {look: pixels(draw_tile(look, size, load_theme(name))) for look in "U0F?#X@1b"}
    for one, other in combinations(tiles, 2):
        unlike = sum(contrast(a, b) >= 1.5 for a, b in zip(tiles[one], tiles[other], strict=True))
        assert unlike >= size * size / 12, (one, other)


def test_classic_has_the_traditional_colours():
    traditional = "#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080"
    assert load_theme("classic").digits == tuple(traditional.split())


def test_the_default_theme_follows_the_system_live_and_a_chosen_one_does_not(launch):
    player = started(launch)
    appearance = player.context.appearance
    QApplication.setPalette(QPalette(QColor("#222222")))
    player.qtbot.waitUntil(lambda: appearance.theme == load_theme("dark"))
    assert player.window.palette().window().color().name() == appearance.theme.window
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert appearance.theme == load_theme("light")
    player.context.preferences.change(theme="classic")
    QApplication.setPalette(QPalette(QColor("#eeeeee")))
    player.qtbot.waitUntil(lambda: QApplication.palette().window().color().name() == "#c0c0c0")


@pytest.mark.parametrize("name", THEMES)
def test_dialogs_and_panels_follow_the_theme(launch, name):
    player, theme = started(launch), load_theme(name)
    player.keys("F8", "Ctrl+,")
    player.context.preferences.change(theme=name)
    assert player.dialog().grab().toImage().pixelColor(3, 3).name() == theme.window
    moves = player.context.side_panel.dock.moves.grab().toImage()
    assert moves.pixelColor(100, moves.height() - 3).name() == theme.panel
    player.answer("Close")


def test_a_number_with_too_many_flags_is_shown_as_wrong_until_one_goes(launch):
    player = started(launch)
    plain = player.picture(0, 3)
    player.flag(0, 4)
    assert player.picture(0, 3) == plain
    with player.qtbot.waitSignal(
        player.board.model().dataChanged, check_params_cb=lambda first, *_: first.column() == 3
    ):
        player.flag(1, 4)
    assert player.context.appearance.theme.warning in pixels(player.picture(0, 3))
    player.keys("Ctrl+Z")
    assert player.picture(0, 3) == plain


def test_the_delegate_paints_one_cell_as_it_paints_the_board(launch):
    player = started(launch)
    option = QStyleOptionViewItem()
    option.rect = player.rect(0, 0)
    image = QImage(option.rect.size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        player.board.itemDelegate().paint(painter, option, player.board.model().index(2, 1))
    assert pixels(image) == pixels(player.picture(2, 1))


def test_only_the_mine_that_was_hit_can_be_shown(launch):
    player = started(launch, only_hit_mine=True)
    for cell in (3, 1), (2, 0), (2, 0):
        player.flag(*cell)
    covered = player.picture(3, 0)
    player.click(0, 4)
    assert player.view() == ["0001X", "1102U", "?312U", "UFUUU"]
    assert player.picture(3, 0) == covered
    assert player.board.model().index(3, 0).data(Qt.ItemDataRole.AccessibleTextRole).endswith("covered")


def frame_at(player, share):
    animation = player.app.presenter.motion.animation
    animation.setCurrentTime(round(animation.duration() * share))
    return player.board.viewport().grab().toImage()


def test_a_flood_ripples_outwards_while_the_model_is_already_complete(launch):
    player = launch(layout=["." * 20 + "*."] * 3, motion=True)
    covered = player.picture(1, 18)
    player.context.board.controls.moved.emit(player.context.board.controls.open_or_chord((1, 0)))
    frame_at(player, 0.2)
    assert (player.view()[1][18], player.picture(1, 18), player.picture(1, 1) != covered) == (
        "0",
        covered,
        True,
    )
    frame_at(player, 1)
    assert player.picture(1, 18) == player.picture(1, 1)


def at_rest(player):
    """Return the picture of a game that has ended, once a loss has its verdict's mark."""
    player.qtbot.waitUntil(lambda: player.phase.name == "VICTORY" or "guess" in player.banner.detail)
    return player.board.viewport().grab().toImage()


@pytest.mark.parametrize("end", ["win", "lose"])
def test_an_ending_moves_then_rests_and_never_delays_input(launch, end):
    player = started(launch)
    getattr(player, end)()
    still, last = at_rest(player), player.session.game.steps[-1].move
    player.keys("Ctrl+Z")
    player.context.preferences.change(motion=True)
    for finish in lambda: frame_at(player, 1), lambda: player.keys("Ctrl+Z", "Ctrl+Y"):
        player.keys("Ctrl+Z") if player.phase.is_over else None
        player.context.board.controls.moved.emit(
            player.context.board.controls.open_or_chord((last.row, last.col))
        )
        assert (
            len(
                {bytes(image.constBits()) for image in (still, frame_at(player, 0.05), frame_at(player, 0.3))}
            )
            == 3
        )
        finish()
        assert at_rest(player) == still


def test_motion_can_be_turned_off(launch):
    player = launch(layout=BOARD, motion=False)
    player.click(0, 0)
    animation = player.app.presenter.motion.animation
    assert (animation.state(), player.view(), player.phase) == (
        animation.State.Stopped,
        OPENED,
        Phase.PLAYING,
    )


SHARPNESS = """
import sys
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication, QTableView
from minesweeper_qt.app import create_window
from minesweeper_qt.ui.board.painting.tiles import draw_tile

app = QApplication([])
window = create_window(["--level", "expert", "--data-dir", sys.argv[1]])
window.show()
board, ratio = window.findChild(QTableView, "board"), float(sys.argv[2])
for size in (431, 437), (777, 533):
    window.resize(*size)
    app.processEvents()
    shot, pitch = board.viewport().grab().toImage(), board.cell_size * ratio
    tile = draw_tile("U", int(-(-pitch // 1)), board.appearance.theme)
    shot.setDevicePixelRatio(1)
    side = int(pitch) - 1
    for row, col in (0, 0), (7, 13), (15, 29):
        place = QRect(int(col * pitch + 0.5), int(row * pitch + 0.5), side, side)
        drawn = shot.copy(place).convertToFormat(tile.format())
        assert drawn == tile.copy(0, 0, side, side), (size, row, col)
    assert ratio == 1.1 or pitch.is_integer()
window.close()
"""


@pytest.mark.parametrize("scale", ["1.1", "1.5", "2"])
def test_tiles_reach_the_screen_pixel_for_pixel_at_any_scale(tmp_path, scale):
    environment = os.environ | {"QT_SCALE_FACTOR": scale, "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", SHARPNESS, tmp_path, scale], env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
