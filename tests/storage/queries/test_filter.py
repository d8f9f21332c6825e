from itertools import count

import pytest

from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.modes import follow
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.queries.history import CUSTOM, Filter, Order


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        (Filter(), [0, 1, 2, 4, 5]),
        (Filter(restarts=True), [0, 1, 2, 3, 4, 5]),
        (Filter(level="expert"), [5]),
        (Filter(level="beginner"), []),
        (Filter(level=CUSTOM), [0, 1, 2, 4]),
        (Filter(mode="no-guess"), [4]),
        (Filter(result=Result.UNFINISHED), [2, 5]),
        (Filter(since=1001, before=1004), [1, 2]),
        (Filter(CUSTOM, "classic", Result.WON, since=0), [0]),
    ],
)
def test_the_history_is_filtered_alike_in_its_count_and_its_pages(shelf, wanted, expected):
    shelf.clock = count(1000)
    games = [*map(shelf.play, "WLUR"), shelf.play("W", mode="no-guess")]
    games.append(shelf.store(follow(Record(Setup(LEVELS["expert"], seed=1), (Event(11_000, Kind.OPEN),)))))
    pages = shelf.database.read(
        lambda db: [history.page(db, Order.STARTED, False, start, 3, wanted) for start in (0, 3)]
    )
    assert [entry.id for page in pages for entry in page] == [games[number].id for number in expected]
    assert shelf.database.read(lambda db: history.count(db, wanted)) == len(expected)
