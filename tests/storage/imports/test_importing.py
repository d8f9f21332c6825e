"""Imported games join the history by their dates, and leave everything that was made here as it was."""

import os
import time
from contextlib import closing

import pytest

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.reading.evfs import Source
from minesweeper_qt.formats.writer import write
from minesweeper_qt.records.pointer.path import PointerPath
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.storage.imports import imported, reading
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.queries import history, statistics
from minesweeper_qt.storage.queries.history import Category, Filter
from minesweeper_qt.storage.tables import deletion
from minesweeper_qt.storage.tables.deletion import wipe
from tests.formats import samples
from tests.formats.replays.marks import needs_toollib
from tests.storage.shelf import Shelf, run_sql

from .replays import replay

START = 1_800_000_000  # of the shelf's clock, which gains a second with each game
NOW = START + 1000


class Career:
    """A folder of replays, to be imported into a shelf's library."""

    def __init__(self, shelf, tmp_path):
        self.shelf, self.folder, self.scratch = shelf, tmp_path / "replays", tmp_path / "scratch"
        self.scratch.mkdir()

    def write(self, name, data):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def read(self, *paths):
        library = self.shelf.database.path
        return reading.read_replays(paths or [self.folder], self.scratch, library, NOW, lambda _: None)

    def add(self, names=("Ann",), progress=lambda _: None):
        return reading.add_games(self.scratch, self.shelf.database.path, names, progress)[0]

    def bring(self, *replays):
        for number, data in enumerate(replays):
            self.write(f"{number}.rawvf", data)
        self.read()
        return self.add()


@pytest.fixture
def career(shelf, tmp_path, monkeypatch):
    """Text replays need no other process, so these tests spare themselves one."""
    isolated = reading.map_isolated

    def here(work, inputs, scratch):
        return isolated(work, inputs, lambda data: data[:1].isalpha(), scratch)

    monkeypatch.setattr(reading, "map_isolated", here)
    return Career(shelf, tmp_path)


def own_figures(shelf):
    figures = shelf.statistics()._asdict()
    return {name: figures[name] for name in [*figures][: [*figures].index("best") + 1]}


def test_games_take_their_places_by_date_and_change_no_streak_or_record(shelf, career):
    left = shelf.play("U")
    won = [shelf.play(letter) for letter in "WWLWW"][-1]
    shelf.lose(left)
    shelf.play("W")
    before = own_figures(shelf), shelf.database.read(lambda db: statistics.placing_of(db, won.id))
    dates = [START - 9, START + 2, START + 5, START + 99]
    assert career.bring(*map(replay, reversed(dates)), replay(START + 1, last="56 8")) == 5
    assert (own_figures(shelf), shelf.database.read(lambda db: statistics.placing_of(db, won.id))) == before
    listed = [entry.started_at for entry in shelf.history()]
    assert (listed, len(listed)) == (sorted(listed), 12)
    assert [date for date, time_ms in shelf.statistics(origin="Ann").recent_times if time_ms == 1000] == dates
    shelf.play("W")
    assert shelf.statistics().streak == before[0]["streak"] + 1


def test_a_game_is_imported_once_whatever_its_file_is_called_and_wherever_the_clock_is(career, monkeypatch):
    game = replay("17.4.2018.19:45:57:5503")
    assert career.bring(game, game.replace("\n", "\r\n"), replay("2020-01-01T00:00Z")) == 2
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "XYZ-8")
        getattr(time, "tzset", lambda: None)()
        survey = career.read()
    getattr(time, "tzset", lambda: None)()
    assert (survey.players, survey.known, career.add()) == ([], 3, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_a_converted_replay_is_the_same_game_though_its_date_gains_a_zone(career, monkeypatch, order):
    original = replay("17.4.2018.19:45:57")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "XYZ-8")
        getattr(time, "tzset", lambda: None)()
        converted = write(read(original.encode()).content, Format.RAWVF)
        added = [career.bring(*[original, converted][::order]) for _ in range(2)]
    getattr(time, "tzset", lambda: None)()
    assert added == [1, 0]


def test_a_game_that_was_played_here_and_exported_is_not_added(shelf, career):
    assert career.bring(write(Recording(shelf.play("W").record(), player="Ann"), Format.RAWVF)) == 0


def test_only_the_chosen_names_are_added_and_are_suggested_next_time(career):
    for number, name in enumerate(["Bo", "Bo", "Ann", ""]):
        career.write(f"{number}.rawvf", replay(START + number, name))
    assert career.read().players == [
        ("Bo", 2, START, START + 1, True),
        ("", 1, START + 3, START + 3, False),
        ("Ann", 1, START + 2, START + 2, False),
    ]
    assert career.add(["Ann"]) == 1
    career.write("deep/er/NEW.RAWVF", replay(START + 9))
    assert [player.name for player in career.read().players if player.is_likely] == ["Ann"]


@needs_toollib
def test_each_bad_file_is_named_with_its_cause_and_the_rest_go_on(shelf, career):
    career.write("a.avf", samples.avf()[:12])
    career.write("b.evfs", samples.evfs(samples.evf(), samples.evf()[:-20], samples.evf4()))
    career.write("c.rawvf", samples.MINE)
    career.write("d.rawvf", samples.RAWVF_TOP + samples.RAWVF_BOARD + "0 mv (1 1)")
    career.write("e.rmv", samples.rmv(samples.EVENTS[:7], mode=5))
    career.write("notes.txt", "")
    career.write("._e.rmv", b"\0\5\x16\7")
    survey = career.read(career.folder, career.folder / "gone.avf")
    causes = {
        Source("a.avf"): "AVF replay is damaged",
        Source("b.evfs", 2): "EVF replay is damaged",
        Source("c.rawvf"): "not a replay",
        Source("d.rawvf"): "No cell is opened",
        Source("gone.avf"): "no such file",
    }
    for (source, problem), (expected, cause) in zip(survey.failures, causes.items(), strict=True):
        assert (source, cause in str(problem)) == (
            expected._replace(name=str(career.folder / expected.name)),
            True,
        )
    assert (survey.other_files, career.add(["Sample", "Sample 雷"])) == (1, 3)
    assert {entry.category for entry in shelf.history()} == {
        Category(mode, Size(4, 3, 2)) for mode in ("classic", "no-guess")
    }


def test_a_game_without_a_date_takes_that_of_its_file_and_none_is_from_the_future(shelf, career):
    os.utime(career.write("old.rawvf", replay("")), (START, START - 50))
    career.bring(replay(NOW + 999))
    assert [entry.started_at for entry in shelf.history()] == [START - 50, NOW]


def test_helped_and_disputed_games_stay_out_of_the_plots_and_unfinished_ones_out_of_resume(shelf, career):
    odd = [replay(START, header="Mode: UPK\n"), replay(START + 1, header="Time: 0.5\n")]
    career.bring(*odd, replay(START + 2, last="8 8"), replay(START + 3, seconds=2))
    assert (shelf.statistics(origin="Ann").recent_times, shelf.waiting()) == ([(START + 3, 2000)], [])


def test_the_origin_the_warning_and_the_path_last_through_a_backup(shelf, career, tmp_path):
    career.bring(replay(START, header="Program: Maker\nTime: 0.5\n"))
    back_up(shelf.database, tmp_path / "backup")
    other = Shelf(tmp_path / "other")
    assert restore(other.database, tmp_path / "backup", set()).games == 1
    (entry,) = other.history()
    record = other.library.load(entry.id)
    recording = other.database.read(lambda db: imported.recording_of(db, record))
    other.database.close()
    assert (entry.imported, recording.player, recording.program, recording.started_at) == (
        True,
        "Ann",
        "Maker",
        START,
    )
    assert "0.500 s, but its moves take 1.000 s" in str(recording.dispute)
    assert len(PointerPath(record.path).points) == 8


@pytest.mark.parametrize(
    "remove",
    [lambda db: deletion.delete(db, imported.ids(db), set()), lambda db: wipe(db, set())],
)
def test_removed_games_leave_no_rows_and_can_be_imported_again(shelf, career, remove):
    career.bring(replay(START), replay(START + 1))
    shelf.database.write(remove)
    tables = "games", "setups", "events", "paths"
    assert not shelf.database.read(
        lambda db: [t for t in tables if db.execute(f"SELECT 1 FROM {t}").fetchone()]
    )
    assert career.bring() == 2


def test_the_history_is_filtered_by_origin_and_by_name(shelf, career):
    shelf.play("W")
    career.bring(replay(START), replay(START + 1), replay(START, "Bo"))
    career.add(["Bo"])
    filters = Filter(), Filter(imported=False), Filter(imported=True), Filter(player="Bo")
    assert shelf.database.read(lambda db: [history.count(db, each) for each in filters]) == [4, 1, 3, 1]
    assert shelf.database.read(imported.player_names) == ["Ann", "Bo"]


def test_an_import_that_is_stopped_keeps_whole_games_and_can_be_finished(shelf, career, monkeypatch):
    def stop(share):
        raise KeyboardInterrupt

    monkeypatch.setattr(reading, "_BATCH_BYTES", 1)
    for number in range(3):
        career.write(f"{number}.rawvf", replay(START - number))
    career.read()
    with pytest.raises(KeyboardInterrupt):
        career.add(progress=stop)
    assert [len(shelf.library.load(entry.id).events) for entry in shelf.history()] == [4]
    assert career.bring() == 2
    assert [entry.started_at for entry in shelf.history()] == [START - 2, START - 1, START]


def test_a_newer_library_is_left_alone(shelf, career):
    shelf.play("W")
    shelf.database.close()
    run_sql(shelf.database.path, "CREATE TABLE later (a); PRAGMA user_version = 9")
    with pytest.raises(ProblemError, match="newer version"):
        career.bring(replay(START))


def test_a_mended_row_is_still_that_of_an_imported_game(shelf, career, tmp_path):
    career.bring(replay(START), replay(START + 1, header="Mode: UPK\n"), replay(START + 2, last="8 8"))
    before = shelf.history()
    run_sql(shelf.database.path, "UPDATE games SET progress = 7")
    back_up(shelf.database, tmp_path / "backup")
    with closing((mended := Shelf(tmp_path / "backup")).database):
        assert mended.history() == before
