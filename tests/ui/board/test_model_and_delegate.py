"""The shape of the board: the model holds no secret, and Qt's own path paints an ordinary move."""

import gc
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage, QPainter, QStandardItemModel
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QStyleOptionViewItem

from minesweeper_qt.core import State
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.ui.board.delegates import TileDelegate
from minesweeper_qt.ui.board.model import LOOK_ROLE
from minesweeper_qt.ui.board.painting.tiles import FORMAT, draw_tile
from tests.knowledge.playing import study_on
from tests.ui.boards import BOARD


def reachable(value):
    """Return a value and all that can be reached from it, short of classes."""
    found, waiting = {}, [value]
    while waiting:
        if id(each := waiting.pop()) not in found and not isinstance(each, type):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return list(found.values())


def test_an_ordinary_move_is_painted_by_the_delegate_cell_by_cell(launch):
    class Spy(TileDelegate):
        def paint(self, painter, option, index):
            painted.append((index.row(), index.column(), index.data(LOOK_ROLE)))
            super().paint(painter, option, index)

        def paint_area(self, *arguments):
            painted.append("in bulk")

    player, painted = launch("--level", "expert", "--seed", 1), []
    player.click(8, 8)
    player.board.tiles = Spy(player.context.appearance, player.board)
    player.board.setItemDelegate(player.board.tiles)
    player.flag(0, 29)
    painted.clear()
    player.keys("Ctrl+Z")
    assert painted == [(0, 29, "U")]
    player.keys("Ctrl+Y")
    assert painted[1:] == [(0, 29, "F")]


def test_the_delegate_paints_from_any_model_that_has_the_look_role(launch):
    player, model = launch(), QStandardItemModel(1, 1)
    model.setData(model.index(0, 0), "3", LOOK_ROLE)
    image, option = QImage(30, 30, FORMAT), QStyleOptionViewItem()
    option.rect = image.rect()
    with QPainter(image) as painter:
        player.board.itemDelegate().paint(painter, option, model.index(0, 0))
    assert image == draw_tile("3", 30, player.context.appearance.theme)


@pytest.mark.parametrize("only_hit_mine", [False, True])
def test_the_model_holds_nothing_from_which_hidden_mines_can_be_had(launch, only_hit_mine):
    def secrets():
        held = reachable(player.board.model().board)
        return [each for each in held if isinstance(each, Minefield | State) or each == 987654321]

    player = launch("--level", "expert", "--seed", 987654321, only_hit_mine=only_hit_mine)
    assert not secrets()
    player.click(8, 8)
    assert not secrets()
    player.keys("P")
    assert not secrets()
    player.keys("P")
    player.lose()
    assert bool(secrets()) == any("@" in row for row in player.view()) == (not only_hit_mine)
    player.keys("Ctrl+Z")
    assert not secrets()


def test_the_model_passes_qts_own_tester_through_whole_games(launch, qtlog):
    player = launch(layout=BOARD)
    reporting = QAbstractItemModelTester.FailureReportingMode.Warning
    QAbstractItemModelTester(player.board.model(), reporting, player.board)
    player.click(0, 0)
    player.flag(0, 4)
    player.keys("P", "P", "Ctrl+Z")
    player.lose()
    player.keys("Ctrl+Z")
    player.win()
    player.keys("Ctrl+3")
    player.context.games.start(setup_of(study_on("abC", "def")))
    player.click(1, 0)
    assert not [record.message for record in qtlog.records if not record.ignored]


BOTH_PATHS = """
import sys
from PySide6.QtWidgets import QApplication
from minesweeper_qt.formats.deck.shipped_decks import shipped_decks
from minesweeper_qt.app import Assembly
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.options import parse
from minesweeper_qt.records.gestures import Move, Pressed
from minesweeper_qt.records.record import Kind, Setup
from minesweeper_qt.session.clock import TimeSource
from minesweeper_qt.ui.board import view as view_module

app = QApplication([])
assembly = Assembly(parse(["--data-dir", sys.argv[1]]), TimeSource())
context, view = assembly.context, assembly.context.board.view
context.preferences.change(motion=False)
assembly.window.resize(777, 533)
assembly.window.show()

def compare(what):
    app.processEvents()
    shots = []
    for view_module._CELL_BY_CELL in 0, 10**6:
        shots.append(view.viewport().grab().toImage())
    assert shots[0] == shots[1], what
    assert len({shots[0].pixel(x, x) for x in range(min(shots[0].size().toTuple()))}) > 2

def play(kind, *cells):
    for cell in cells:
        context.session.play(Move(kind, *cell))

context.games.start(Setup.fixed(["....*..", ".....-.", "*......", "..*.*..", "......*"]))
play(Kind.OPEN, (0, 0))
play(Kind.FLAG, (0, 4), (1, 4), (3, 0))
play(Kind.MARK, (3, 0))
context.board.controls.show_pressed(Pressed((2, 3), True))
view.set_cursor((1, 1), shown=True)
compare("in play")
context.preferences.change(fade_finished=True)
play(Kind.FLAG, (2, 0))
play(Kind.PENCIL_MINE, (4, 6))
play(Kind.PENCIL_SAFE, (4, 5))
compare("pencilled and faded")
play(Kind.OPEN, (3, 2))
compare("lost")
context.games.start(Setup.fixed(["....*", "....."]))
play(Kind.OPEN, (0, 0), (1, 4))
compare("won")
context.board.zoom(3)
compare("scrolled")
deck = shipped_decks("en")[1]
context.games.start(setup_of(lesson := Study.of_quest(deck, deck.quests[0])))
play(Kind.OPEN, lesson.start, min(lesson.targets))
play(Kind.PENCIL_MINE, max(lesson.targets))
compare("a lesson")
assembly.window.close()
"""


@pytest.mark.parametrize("scale", ["1", "1.1", "1.5", "1.75", "2"])
def test_painting_in_bulk_gives_the_same_pixels_as_painting_cell_by_cell(tmp_path, scale):
    environment = os.environ | {"QT_SCALE_FACTOR": scale, "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run([sys.executable, "-c", BOTH_PATHS, tmp_path], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
