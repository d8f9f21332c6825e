import os
import sys
from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer

from minesweeper_qt.core import Phase
from minesweeper_qt.features.train.background_review import BackgroundReviewer
from minesweeper_qt.session.jobs import Job
from minesweeper_qt.session.worker import Worker
from minesweeper_qt.storage.training import reviews
from minesweeper_qt.storage.training.backlog import backlog
from minesweeper_qt.storage.training.puzzles import puzzle_counts
from minesweeper_qt.training.diagnosis.findings import Ending, Findings
from minesweeper_qt.ui.review_progress import ReviewProgress
from tests.player import settle
from tests.storage.shelf import Shelf
from tests.training.games import FACING_A_ONE, START, WALL, played

GAMES = 10


@pytest.fixture
def games(tmp_path):
    (tmp_path / "data").mkdir()
    shelf = Shelf(tmp_path / "data" / "library.sqlite3")
    stored = [shelf.store(played(WALL, FACING_A_ONE)) for _ in range(GAMES)]
    shelf.database.close()
    return stored


def reviewer_of(player):
    return player.app.parts.reviewer


def let_its_wait_end(reviewer):
    reviewer.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly).timeout.emit()
    settle()


def processes(reviewer):
    return [worker.process for worker in reviewer.findChildren(Worker) if worker.process]


def begin(player):
    let_its_wait_end(reviewer := reviewer_of(player))
    player.qtbot.waitUntil(lambda: bool(processes(reviewer)))
    return reviewer


def finish(player):
    player.qtbot.waitUntil(lambda: not player.context.database.read(backlog).waiting, timeout=60_000)
    return player.context.database.read(backlog)


def die_on(fatal_id, library, game_ids):
    if fatal_id in game_ids:
        os._exit(1)
    return dict.fromkeys(game_ids, Findings(Ending.WON))


def test_it_starts_by_itself_after_the_launch(launch):
    player = launch()
    player.app.start_background_work()
    assert not player.window.findChild(BackgroundReviewer)
    player.qtbot.waitUntil(lambda: bool(player.window.findChild(BackgroundReviewer)))


def test_earlier_games_are_reviewed_with_progress_shown_and_not_again_at_the_next_launch(launch, games):
    player = launch()
    progress, shown = ReviewProgress(player.context, player.window), []
    progress.advanced.connect(lambda: shown.append(progress.label.text()))
    progress.refresh()
    progress.refresh()
    assert progress.isVisible()
    assert finish(player) == (0, GAMES, 0)
    assert shown == ["Reviewing your games: 8 of 10", "Reviewing your games: 10 of 10"]
    assert (progress.isVisible(), processes(reviewer_of(player))) == (False, [])
    player.quit()
    again = launch()
    let_its_wait_end(reviewer_of(again))
    assert not reviewer_of(again).findChildren(Worker)
    assert again.context.database.read(partial(puzzle_counts, now=0)).new == GAMES


def test_a_game_that_begins_stops_the_review_until_it_is_over(launch, games):
    player = launch()
    reviewer = begin(player)
    (process,) = processes(reviewer)
    player.deal(WALL, *START)
    player.qtbot.waitUntil(lambda: not processes(reviewer))
    assert not process.is_alive()
    before = player.context.database.read(backlog)
    ReviewProgress(player.context, player.window).refresh()
    let_its_wait_end(reviewer)
    assert (player.phase, processes(reviewer)) == (Phase.PLAYING, [])
    assert player.context.database.read(backlog) == before
    player.click(*FACING_A_ONE)
    let_its_wait_end(reviewer)
    assert finish(player) == (0, GAMES + 1, 0)


def test_a_second_window_leaves_the_work_to_the_first_until_that_is_gone(launch, games):
    first, second = launch(), launch()
    begin(first)
    let_its_wait_end(reviewer_of(second))
    assert not reviewer_of(second).findChildren(Worker)
    first.quit()
    let_its_wait_end(reviewer_of(second))
    assert finish(second) == (0, GAMES, 0)


def test_a_game_in_another_window_stops_the_review_too(launch, games):
    idle, playing = launch(), launch()
    reviewer, other = begin(idle), reviewer_of(playing)
    playing.deal(WALL, *START)
    for each in other, reviewer, reviewer:
        let_its_wait_end(each)
    assert (processes(reviewer), processes(other)) == ([], [])
    playing.quit()
    let_its_wait_end(reviewer)
    assert finish(idle) == (0, GAMES, 0)


@pytest.mark.parametrize("was_loaded", [False, True])
def test_a_window_that_a_script_has_closed_and_kept_reviews_nothing(launch, games, was_loaded):
    player = launch()
    player.app.start_background_work()
    if was_loaded:
        begin(player)
    player.window.close()
    reviewer = reviewer_of(player)
    player.context.actions["new"].trigger()
    let_its_wait_end(reviewer)
    assert not processes(reviewer)
    assert not reviewer.findChild(Job)


def fail_unless_at_low_priority(library, game_ids):
    return dict.fromkeys(game_ids, Findings(Ending.WON if os.nice(0) >= 10 else Ending.FAILED))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_the_review_runs_at_a_low_priority(launch, games, monkeypatch):
    monkeypatch.setattr(reviews, "review_stored", fail_unless_at_low_priority)
    player = launch()
    let_its_wait_end(reviewer_of(player))
    assert finish(player) == (0, GAMES, 0)


def test_a_game_that_kills_the_process_is_given_up_alone(launch, games, monkeypatch):
    monkeypatch.setattr(reviews, "review_stored", partial(die_on, games[-2].id))
    player = launch()
    begin(player)
    assert finish(player) == (0, GAMES, 1)
