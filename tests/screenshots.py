"""Draw the pictures in `docs/images/` from the real window.

python3 packaging/bootstrap.py test tests/screenshots.py
"""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver.advice.next_move import advise
from minesweeper_qt.storage.training.reviews import store_findings
from minesweeper_qt.training.course.lessons import RUN_TO_PASS
from minesweeper_qt.training.diagnosis.review import review_for_training
from minesweeper_qt.ui.style.theme import THEMES

from .features.coach.coaching import ask, finish
from .features.knowledge_maps.pupil import EUROPE, Pupil
from .features.replay.viewer import Viewer
from .features.train.trainee import Trainee, open_insights
from .player import settle
from .storage.shelf import Shelf
from .training.games import simulated

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def keep(image, name):
    assert image.save(str(FOLDER / f"{name}.png"), quality=0)  # for a PNG, 0 is the smallest file


def under_way(launch, size, seed, moves, cell_size=32, **settings):
    """Return a player some way into an unassisted game, who has flagged the mines that it has proved."""
    player = launch(cell_size=cell_size, **settings)
    start = size[1] // 2, size[0] // 3
    player.deal(open_cell(new_game(*size, seed), *start).layout(), *start)
    for _ in range(moves):
        advice = advise(StaticPosition(tuple(player.view()), size[2]), near=start)
        if advice.mine_chance:
            break
        for row, col in {cell for step in advice.steps for cell in step.mines}:
            player.wait(0.3)
            if player.session.state.cells[row][col] == "U":
                player.flag(row, col)
        player.wait(0.4)
        player.click(*advice.cell)
    return player


def test_the_game(launch):
    player = under_way(launch, (30, 16, 99), 11, 75, theme="light")
    player.window.resize(992, 696)
    settle()
    keep(player.window.grab(), "game")


def test_the_coach(launch):
    player = under_way(launch, (16, 16, 40), 5, 14, theme="dark")
    ask(player, "O", "H", "H", "H")
    keep(player.window.grab(), "coach")


def test_a_review(launch):
    player = under_way(launch, (16, 16, 40), 5, 20, theme="light")
    player.wait(3)
    player.lose()
    finish(player)
    player.keys("F7")
    viewer = Viewer(player)
    viewer.window.resize(1000, 640)
    viewer.items()
    viewer.keys("End", "PgUp")
    keep(viewer.window.grab(), "review")


def test_the_course(launch):
    trainee = Trainee(launch(theme="light"))
    trainee.window.resize(960, 620)
    trainee.keys("Return")
    while trainee.page.lesson != "1-2-1" or trainee.page.run < RUN_TO_PASS - 1:
        trainee.read_on()
        if not trainee.page.slides:
            trainee.answer()
    trainee.page.board.view.set_cursor((0, 0), shown=False)
    keep(trainee.window.grab(), "course")
    trainee.keys("Esc")
    trainee.window.resize(960, 730)
    settle()
    keep(trainee.window.grab(), "train")


def test_insights(launch, tmp_path):
    """The games are those of a simulated player, who grows more careful."""
    (tmp_path / "data").mkdir()
    shelf = Shelf(tmp_path / "data" / "library.sqlite3")
    games = [shelf.store(simulated(seed, carelessness=1 - seed / 130)) for seed in range(120)]
    shelf.database.write(
        lambda db: store_findings(db, {game.id: review_for_training(game.record()) for game in games})
    )
    shelf.database.close()
    player = launch(theme="light")
    window = open_insights(player).window()
    window.resize(900, 640)
    settle()
    keep(window.grab(), "insights")


def test_the_themes(launch):
    each = QSize(412, 575)
    sheet = QImage(each.width() * len(THEMES), each.height(), QImage.Format.Format_RGB32)
    with QPainter(sheet) as painter:
        for place, theme in enumerate(THEMES):
            player = under_way(launch, (9, 9, 10), 3, 5, 40, theme=theme)
            if theme == "light":
                player.win()
            elif theme == "dark":
                player.lose()
                player.qtbot.waitUntil(lambda player=player: "\n" in player.banner.detail)
            painter.drawPixmap(place * each.width(), 0, player.window.grab())
            player.quit()
    keep(sheet, "themes")


def test_a_knowledge_map(launch):
    player = launch(theme="light")
    player.window.resize(1000, 720)
    pupil = Pupil(player).begin(EUROPE, "landlocked")
    pupil.open(pupil.start, "Poland", "Germany", "France", "Italy", "Ukraine")
    pupil.mark("Belarus", "Czechia")
    pupil.wait(42)
    pupil.open("Austria")
    settle()
    keep(player.window.grab(), "teachers")
