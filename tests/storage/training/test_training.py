import shutil
import subprocess
import sys
from functools import partial
from itertools import count

import pytest

from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.notices import Notice
from minesweeper_qt.storage.tables.deletion import delete, wipe
from minesweeper_qt.storage.training import progress
from minesweeper_qt.storage.training.backlog import backlog, next_to_review
from minesweeper_qt.storage.training.progress import LessonProgress
from minesweeper_qt.storage.training.puzzles import answer_puzzle, next_puzzle, puzzle_counts
from minesweeper_qt.storage.training.reviews import read_insights, review_stored, store_findings
from minesweeper_qt.training.diagnosis.findings import Ending, Findings
from minesweeper_qt.training.diagnosis.insights import Direction
from tests.storage.library.sample import SAMPLE
from tests.storage.recovery.damage import PAGE, overwrite, page_of
from tests.storage.shelf import Shelf, run_sql
from tests.training.games import FACING_A_ONE, WALL, played

NOW = 1_900_000_000


def answer(shelf, lesson, answers):
    for letter in answers:
        shelf.database.write(lambda db, right=letter == "R": progress.add_answer(db, lesson, right, 3))


def test_a_lesson_is_passed_for_good_by_enough_right_answers_in_a_row(shelf):
    answer(shelf, "hole", "RRWRR")
    answer(shelf, "1-2-1", "RRRW")
    assert shelf.database.read(progress.course_progress) == {
        "hole": LessonProgress(4, 1, 2, passed=False),
        "1-2-1": LessonProgress(3, 1, 0, passed=True),
    }


def test_only_a_higher_score_is_a_new_best_rush(shelf):
    bests = [shelf.database.write(lambda db, n=n: progress.add_rush(db, n, 1e9)) for n in (0, 7, 7, 3, 9)]
    assert (bests, shelf.database.read(progress.best_rush)) == ([False, True, False, False, True], 9)


def review_all(shelf):
    while game_ids := shelf.database.read(lambda db: next_to_review(db, 8)):
        found = review_stored(shelf.database.path, game_ids)
        shelf.database.write(partial(store_findings, found=found))


def lose(shelf):
    return shelf.store(played(WALL, FACING_A_ONE))


def upcoming(shelf, now=NOW, pattern=None):
    return shelf.database.read(lambda db: next_puzzle(db, now, pattern))


def try_next(shelf, is_right, now=NOW):
    stored = upcoming(shelf, now)
    shelf.database.write(lambda db: answer_puzzle(db, stored, is_right, now))
    return stored


def held(shelf):
    """Return the backlog, the misses of each pattern, and the puzzles that are new and missed."""
    read = shelf.database.read
    misses = {name: each.missed for name, each in read(read_insights).patterns.items() if each.missed}
    counts = read(lambda db: puzzle_counts(db, NOW))
    return tuple(read(backlog)), misses, (counts.new, counts.due + counts.later)


def trained(shelf):
    """Give a library two reviewed losses, a missed puzzle, a passed lesson and a rush."""
    games = [lose(shelf), lose(shelf)]
    review_all(shelf)
    try_next(shelf, False)
    answer(shelf, "hole", "RRR")
    shelf.database.write(lambda db: progress.add_rush(db, 12, NOW))
    return games


def training_of(shelf):
    return shelf.database.read(progress.course_progress), shelf.database.read(progress.best_rush)


TRAINED = ((0, 2, 0), {"1-2-1": 2}, (1, 1))
COURSE_AND_RUSH = {"hole": (3, 0, 3, True)}, 12


def test_finished_games_wait_newest_first_and_large_boards_last(shelf):
    old, _, new = lose(shelf), shelf.play("U"), shelf.play("W")
    large = shelf.store(played(("." * 70,) * 69 + ("." * 69 + "*",)))
    assert shelf.database.read(lambda db: next_to_review(db, 8)) == [new.id, old.id]
    shelf.database.write(partial(store_findings, found=review_stored(shelf.database.path, [new.id, old.id])))
    assert shelf.database.read(lambda db: next_to_review(db, 8)) == [large.id]


def test_findings_that_come_twice_or_for_a_deleted_game_are_not_stored(shelf):
    kept, gone = lose(shelf), lose(shelf)
    found = review_stored(shelf.database.path, [kept.id, gone.id])
    shelf.database.write(lambda db: delete(db, [gone.id], set()))
    for _ in range(2):
        shelf.database.write(partial(store_findings, found=found))
    assert held(shelf) == ((0, 1, 0), {"1-2-1": 1}, (1, 0))


def test_a_game_that_cannot_be_reviewed_costs_only_itself_and_is_not_tried_again(shelf):
    lose(shelf), lose(shelf)
    shelf.database.write(lambda db: db.execute("UPDATE events SET kind = 'x' WHERE game = 2"))
    review_all(shelf)
    assert held(shelf) == ((0, 2, 1), {"1-2-1": 1}, (1, 0))


def test_an_imported_game_counts_in_full_although_its_mines_are_fixed(shelf):
    shelf.store(played(WALL, (0, 3), FACING_A_ONE, known=True))
    shelf.database.write(lambda db: db.execute("UPDATE games SET imported = 1, assisted = 0"))
    review_all(shelf)
    assert held(shelf)[2] == (2, 0)


def test_a_missed_puzzle_comes_back_before_the_new_ones_but_not_before_its_time(shelf):
    older, newer = lose(shelf), lose(shelf)
    review_all(shelf)
    assert try_next(shelf, False).game_id == newer.id
    moments = NOW + 599, NOW + 600, NOW - 5  # the last on a clock that was set back
    assert [upcoming(shelf, now).game_id for now in moments] == [older.id, newer.id, newer.id]
    assert (upcoming(shelf, pattern="hole"), upcoming(shelf, pattern="1-2-1").game_id) == (None, older.id)
    try_next(shelf, True)
    assert upcoming(shelf) is None


def test_a_clock_that_is_set_back_does_not_turn_progress_into_decline(shelf):
    for mistakes, date in (9, 1_800_000_000), (1, 1_700_000_000):
        shelf.clock = count(date)
        found = {lose(shelf).id: Findings(Ending.WON, 100, mistakes) for _ in range(15)}
        shelf.database.write(partial(store_findings, found=found))
    assert shelf.database.read(read_insights).trend.mistakes == (0.09, 0.01, Direction.BETTER)


def test_a_puzzle_that_cannot_be_set_is_not_counted_as_waiting(shelf):
    trained(shelf)
    shelf.database.write(lambda db: db.execute("UPDATE puzzles SET pattern = '1-2-9'"))
    assert (upcoming(shelf, NOW + 600), held(shelf)[2]) == (None, (0, 0))


def test_a_review_that_failed_is_neither_restored_nor_kept_in_place_of_one_that_worked(open_shelf, tmp_path):
    failing, working, empty = (open_shelf(f"{name}.sqlite3") for name in "abc")
    game = working.store(lose(failing))
    failing.database.write(partial(store_findings, found={game.id: Findings(Ending.FAILED)}))
    review_all(working)
    for source, target in (failing, empty), (working, failing):
        back_up(source.database, tmp_path / "backup")
        restore(target.database, tmp_path / "backup", set())
    assert (held(empty)[0], held(failing)) == ((1, 0, 0), held(working))


def test_a_backup_carries_all_training_to_a_library_with_other_games(shelf, open_shelf, tmp_path):
    trained(shelf)
    back_up(shelf.database, tmp_path / "backup")
    other = open_shelf("other.sqlite3")
    other.play("U")
    for _ in range(2):
        restore(other.database, tmp_path / "backup", set())
        assert (held(other), training_of(other)) == (TRAINED, COURSE_AND_RUSH)
    assert upcoming(other, NOW + 600) == upcoming(shelf, NOW + 600)


def test_a_restore_keeps_the_further_progress_from_either_side(shelf, open_shelf, tmp_path):
    lose(shelf), lose(shelf)
    back_up(shelf.database, tmp_path / "unreviewed")
    other = open_shelf("other.sqlite3")
    restore(other.database, tmp_path / "unreviewed", set())
    answer(other, "hole", "WW"), answer(other, "chain", "R"), answer(shelf, "hole", "RRR")
    review_all(shelf)
    try_next(shelf, False)
    back_up(shelf.database, tmp_path / "missed")
    restore(other.database, tmp_path / "missed", set())
    assert held(other) == TRAINED
    assert training_of(other)[0] == {"hole": (3, 2, 3, True), "chain": (1, 0, 1, False)}
    try_next(other, True, NOW + 600)
    back_up(other.database, tmp_path / "solved")
    restore(other.database, tmp_path / "missed", set())
    restore(shelf.database, tmp_path / "solved", set())
    for each in shelf, other:
        assert each.database.read(lambda db: puzzle_counts(db, NOW + 601)).next_return == NOW + 600 + 86_400


def test_deleting_a_game_takes_its_findings_and_a_backup_brings_them_back(shelf, tmp_path):
    games = trained(shelf)
    back_up(shelf.database, tmp_path / "backup")
    shelf.database.write(lambda db: delete(db, [games[1].id], set()))
    assert held(shelf) == ((0, 1, 0), {"1-2-1": 1}, (1, 0))
    restore(shelf.database, tmp_path / "backup", set())
    assert held(shelf) == TRAINED


def test_clear_takes_the_findings_and_leaves_the_course_and_the_rush(shelf, tmp_path):
    on_screen = trained(shelf)[0]
    back_up(shelf.database, tmp_path / "backup")
    shelf.database.write(lambda db: wipe(db, {on_screen.id}))
    assert (held(shelf), training_of(shelf)) == (((0, 0, 0), {}, (0, 0)), COURSE_AND_RUSH)
    restore(shelf.database, tmp_path / "backup", set())
    assert held(shelf) == TRAINED


@pytest.mark.parametrize("lost", [None, "by_start", "pattern_counts"])
def test_a_repair_carries_the_training_and_has_games_with_lost_findings_reviewed_again(shelf, lost):
    trained(shelf)
    shelf.database.close()
    path = shelf.database.path
    overwrite(path, page_of(path, lost) if lost else 0, bytes(PAGE))
    shelf.history(), held(shelf)
    assert shelf.told == [Notice.LIBRARY_DAMAGED]
    assert held(shelf)[0][0] == (2 if lost == "pattern_counts" else 0)
    review_all(shelf)
    assert (held(shelf), training_of(shelf)) == (TRAINED, COURSE_AND_RUSH)


def test_a_backup_leaves_out_training_rows_that_make_no_sense(shelf, open_shelf, tmp_path):
    trained(shelf)
    back_up(shelf.database, tmp_path / "backup")
    spoil = "INSERT INTO rushes VALUES (2e9, 'x'); INSERT INTO course VALUES ('chain', -1, 0, 0, 0)"
    run_sql(tmp_path / "backup", f"PRAGMA ignore_check_constraints = ON; {spoil}")
    other = open_shelf("other.sqlite3")
    restore(other.database, tmp_path / "backup", set())
    assert (held(other), training_of(other)) == (TRAINED, COURSE_AND_RUSH)


@pytest.mark.parametrize(
    "damage",
    [
        "reviews SET ending = 'x'", "reviews SET moves = -1", "pattern_counts SET missed = 0.5",
        "puzzles SET lapse = 'x'", "puzzles SET step = 9, answered_at = 3e9", "puzzles SET row = 'x'",
        "course SET streak = x'00'", "rushes SET score = 'x'",
    ],
)  # fmt: skip
def test_an_impossible_value_is_repaired_away_when_it_is_read(shelf, damage):
    trained(shelf)
    shelf.database.close()
    run_sql(shelf.database.path, f"PRAGMA ignore_check_constraints = ON; UPDATE {damage}")
    for _ in range(2):
        held(shelf), training_of(shelf), upcoming(shelf)
    assert shelf.told == [Notice.LIBRARY_DAMAGED]
    review_all(shelf)
    assert held(shelf)[:2] == TRAINED[:2]


def test_nothing_of_training_is_imported_with_the_window():
    script = "import sys, minesweeper_qt.app; print(*(name for name in sys.modules if '.train' in name))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_an_older_library_is_reviewed_again_and_keeps_its_progress(tmp_path):
    path = shutil.copy(SAMPLE.with_name("library-4-training.sqlite3"), tmp_path / "library.sqlite3")
    database = Shelf(path).database
    assert (database.read(backlog).done, database.read(progress.best_rush)) == (0, 7)
    assert database.read(progress.course_progress)["1-2-1"].passed
    found = review_stored(path, database.read(partial(next_to_review, most=99)))
    database.write(partial(store_findings, found=found))
    assert database.read(read_insights).patterns["1-2-1"].lost == 2
    query = "SELECT tries, step FROM puzzles WHERE pattern = '1-2-1' ORDER BY game"
    assert database.read(lambda db: db.execute(query).fetchall()) == [(1, 1), (0, 0)]
    database.close()
