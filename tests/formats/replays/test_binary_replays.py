"""Replays that go through ms_toollib, in its child process."""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import active_children, get_context

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.reading import toollib
from minesweeper_qt.modes import follow
from tests.formats.samples import EVENTS, LAYOUT, RAWVF, avf, evf

from .marks import needs_toollib


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Put a module with the given source in ms_toollib's place, for the child to import."""
    monkeypatch.syspath_prepend(tmp_path)
    return (tmp_path / "ms_toollib.py").write_text


@needs_toollib
@pytest.mark.parametrize(("data", "format_"), [(evf(), Format.EVF), (avf(), Format.AVF)], ids=["evf", "avf"])
def test_a_binary_replay_is_played_through_our_engine(data, format_):
    reading = read(data)
    outcome = follow(reading.content.record).outcome
    assert (reading.format, reading.content.record.setup.layout) == (format_, LAYOUT)
    assert (outcome.won, outcome.time_ms, outcome.clicks) == (True, 1000, (3, 1, 0))
    assert reading.content.record.path == read(RAWVF).content.record.path
    assert "ms_toollib" not in sys.modules


@needs_toollib
@pytest.mark.parametrize(("questions", "mark"), [(False, "U"), (True, "?")])
def test_the_recording_says_whether_question_marks_are_on(questions, mark):
    recording = read(avf(EVENTS[:5] + EVENTS[3:5], questions=questions)).content
    assert follow(recording.record).state.view()[0] == f"U{mark}10"


@needs_toollib
def test_a_replay_can_be_read_from_a_thread_and_from_a_worker_process():
    for pool in ThreadPoolExecutor(1), ProcessPoolExecutor(1, get_context("spawn")):
        with pool:
            assert pool.submit(read, evf()).result().content.player == "Sample 雷"


@needs_toollib
@pytest.mark.parametrize(
    "data", [evf()[:-20], avf()[:12], b"*rmv\0\x01\0\0", b"\x11Minesweeper Clone\t2004-2005"]
)
def test_a_replay_that_aborts_the_library_leaves_a_message_and_nothing_else(
    data, tmp_path, monkeypatch, capfd
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(ProblemError, match="replay is damaged"):
        read(data)
    assert list(tmp_path.iterdir()) == []
    assert capfd.readouterr() == ("", "")


@needs_toollib
def test_a_game_with_other_rules_is_refused():
    with pytest.raises(ProblemError, match="mode 11"):
        read(evf(mode=11))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes([8, 8, 0, 2, 1, 0, 3, 2]) + bytes(200), "0.96 or earlier"),
        (b"\x11Minesweeper Clone\t2004-2007" + bytes(200), "the 2007 release"),
        (b"*rmv\0\x03" + bytes(200), "version 3"),
    ],
    ids=["clone 0.96", "clone 2007", "rmv 3"],
)
def test_an_unreadable_version_is_named(data, cause):
    with pytest.raises(ProblemError, match=cause):
        read(data)


def test_without_the_library_the_message_names_it(stand_in):
    stand_in("raise ImportError")
    with pytest.raises(ProblemError, match="Reading EVF replays needs the ms_toollib package"):
        read(evf())


def test_a_library_that_hangs_is_stopped(stand_in):
    stand_in("import threading\nthreading.Event().wait()")
    others = set(active_children())
    with pytest.raises(ProblemError, match="could not be read within"):
        toollib.parse(evf(), "EVF", time_limit_s=0.3)
    assert set(active_children()) <= others
