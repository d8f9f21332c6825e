"""The EVF and RAWVF that we write, as their standards and other programs take them."""

import json
import re
import struct
from dataclasses import replace

import pytest

from minesweeper_qt import __version__
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.reading.isolation import map_isolated
from minesweeper_qt.formats.replays.writing import evf as evf_writer
from minesweeper_qt.formats.writer import ReplayOptions, write
from minesweeper_qt.modes import follow
from minesweeper_qt.modes.reviewing import review_moves
from minesweeper_qt.records.gestures import Questions
from minesweeper_qt.records.pointer.dispute import Dispute, Stated
from minesweeper_qt.records.pointer.path import LEFT, Point, pack
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Event, Kind, Record, Setup, Stakes
from tests.formats import samples
from tests.modes.rescued import rescued_game
from tests.shared_data import DATA, needs_data

from .hands import restless_game
from .marks import needs_toollib
from .reference_counts import counted_by_reference
from .toollib_peer import our_game, seen_by_toollib

LAYOUT = ("...*.", "...*.", "...*.")
OPEN = Event(0, Kind.OPEN, 0, 0, layout=LAYOUT)
WIN = tuple(Event(900, Kind.OPEN, row, 4) for row in range(3))
LOSE = Event(500, Kind.OPEN, 0, 3)
FLAG, MARK = (Event(100, kind, 0, 3) for kind in (Kind.FLAG, Kind.MARK))
WON, FAIR, NO_FLAG = 0x80, 0x20, 0x10


def dealt(*events, mode="classic", known=False, path=()):
    return Record(Setup(Size(5, 3, 3), 1, mode=mode, known=known), (OPEN, *events), path=pack(path))


def evf(content, version=4, player=""):
    return write(content, Format.EVF, ReplayOptions(player, version))


def mouse_lines(record):
    text = write(record, Format.RAWVF).decode().split("Events:\n")[1]
    return [re.sub(r" \d+ \d+ \(", " (", line) for line in text.splitlines()]


def test_both_versions_are_laid_out_as_the_standard_says(monkeypatch):
    monkeypatch.setattr(evf_writer, "PROGRAM", "MQ")
    path = [Point(0, 0.5, 0.5, LEFT), Point(50, 0.5, 0.5), Point(500, 2.5, 2.5)]
    path += [Point(600, 2.5, 2.5, LEFT), Point(650, 2.5, 2.5)]
    setup = replace(Setup.fixed(["..*", "...", "*.."]), known=False)
    record = Record(setup, (Event(50, Kind.OPEN, 0, 0), Event(650, Kind.OPEN, 2, 2)), path=pack(path))
    game, head = Recording(record, started_at=1_700_000_000), "b080 0303 0002 10 0000 0002"
    texts = b"MQ\0\0\0\0" + b"1700000000000000\0" + b"1700000000600000\0XX\0\0"
    events = "02000000 00080008 03000032 00080008 010001f4 00280028 02000258 00280028 0300028a 00280028"
    assert evf(game, 3) == bytes.fromhex(f"03{head} 000258 {texts.hex()} 2200 {events} ff")
    dates, events = "00060a24181e4000 00060a24182767c0", "020000080008 033200000000 ff01c2 010000200020"
    assert evf(game) == bytes.fromhex(
        f"04{head} 00000258 5858 {dates} 4d5100 000000 0000 2200 0000 {events}"
        " 026400000000 033200000000 000000"
    )


@pytest.mark.parametrize(
    ("record", "summary", "mode"),
    [
        (dealt(*WIN), WON | FAIR | NO_FLAG, 4),
        (dealt(FLAG, *WIN), WON | FAIR, 4),
        (dealt(LOSE), NO_FLAG, 4),
        (dealt(), NO_FLAG, 4),
        (dealt(*WIN, mode="no-guess-hard"), WON | FAIR | NO_FLAG, 5),
        (dealt(*WIN, mode="strict"), WON | FAIR | NO_FLAG, 7),
        (dealt(*WIN, mode="fair"), WON | FAIR | NO_FLAG, 8),
        (dealt(*WIN, known=True), WON | NO_FLAG, 1),
        (dealt(Event(1, Kind.COPY), *WIN), WON | NO_FLAG, 1),
        (dealt(Event(1, Kind.HINT), *WIN, mode="no-guess"), WON | NO_FLAG, 2),
        (dealt(LOSE, Event(500, Kind.UNDO, steps=1), *WIN), WON | NO_FLAG, 2),
        (dealt(*WIN, Event(900, Kind.ODDS)), WON | FAIR | NO_FLAG, 4),
        (Recording(dealt(*WIN), is_foreign=True), WON | FAIR | NO_FLAG | 0x08, 0),
        (Recording(dealt(*WIN), is_foreign=True, assisted=True), WON | NO_FLAG | 0x08, 1),
        (Recording(dealt(*WIN), True, dispute=Dispute(Stated(time_ms=5), 900, 4)), WON | NO_FLAG | 0x08, 1),
    ],
)
def test_the_mode_and_the_fairness_bits_claim_only_what_is_so(record, summary, mode):
    assert struct.unpack_from(">xB6xH", evf(record)) == (summary, mode)
    assert struct.unpack_from(">xB6xH", evf(record, 3)) == (summary & ~0x08, mode)


def test_a_right_click_that_flags_no_mine_ends_no_flag_only_in_version_3():
    record = dealt(Event(1, Kind.FLAG, 0, 0), *WIN)
    assert [evf(record, version)[1] & NO_FLAG for version in (3, 4)] == [0, NO_FLAG]


@pytest.mark.parametrize(
    ("content", "version", "words"),
    [
        (BoardFile(LAYOUT), 4, "a cell has been opened"),
        (Record(Setup.fixed(["." * 255 + "*"]), (Event(0, Kind.OPEN),)), 4, "up to 255 cells a side"),
        (dealt(LOSE._replace(time_ms=2**24)), 3, "Version 3 of EVF holds games of up to 279 minutes"),
        (dealt(LOSE._replace(time_ms=2**32)), 4, "Version 4"),
        (Record(Setup.fixed([".-*"]), (Event(0, Kind.OPEN),)), 4, "holes"),
    ],
)
def test_what_evf_cannot_hold_is_refused_by_name(content, version, words):
    with pytest.raises(ProblemError, match=words):
        evf(content, version)


@needs_toollib
def test_toollib_plays_any_game_as_we_do(tmp_path):
    records = [restless_game(seed) for seed in range(40)]
    records += [dealt(*WIN), dealt(LOSE._replace(time_ms=200_000)), rescued_game().record()]
    records = [record for record in records if follow(record).state.phase.name != "IDLE"]
    files = [evf(record, 3 + number % 2) for number, record in enumerate(records)]
    assert [seen.game for seen in seen_by_toollib(files, tmp_path)] == list(map(our_game, records))


@needs_toollib
def test_a_fair_game_is_reviewed_as_one_when_it_comes_back():
    review = review_moves(read(evf(rescued_game().record())).content.record, is_foreign=True)
    assert [each.stakes for each in review.judgements.values() if each.verdict.is_forced] == [Stakes.FAIR]


@needs_toollib
def test_another_programs_fair_game_converts_as_lucky_and_is_played_on_as_classic():
    theirs = read(evf(rescued_game().record())).content
    assert "Mode: Lucky" in write(theirs, Format.RAWVF).decode()
    assert read(write(theirs, Format.SAVE)).content.setup.mode == "classic"


@needs_toollib
def test_toollib_finds_the_names_and_the_date_and_would_rank_nothing(tmp_path):
    ours = Recording(dealt(*WIN), started_at=samples.DATE)
    theirs = read(samples.RAWVF.replace("Width", "Program: Arbiter\nWidth")).content
    files = [evf(game, version, " 雷\0\nb ") for game in (ours, theirs) for version in (3, 4)]
    program = f"Minesweeper Qt {__version__}"
    assert [seen[2:] for seen in seen_by_toollib(files, tmp_path)] == [
        ("雷 b", program, 0, False),  # in version 3 it reads the date only from programs that it knows
        ("雷 b", program, samples.DATE * 10**6, False),
        *[("Sample", f"{program} (from Arbiter)", 0, False)] * 2,
    ]


@needs_toollib
@needs_data
def test_toollib_plays_each_community_replay_from_our_evf(tmp_path):
    folder = DATA / "community"
    metrics = json.loads((folder / "replay-metrics.json").read_text("utf-8"))
    paths = [path for path in sorted((folder / "replays").iterdir()) if "old-version" not in path.name]
    games = [each.content for _, each in map_isolated(read, [(path, path.read_bytes()) for path in paths])]
    files = [evf(game, 4 if number % 4 else 3) for number, game in enumerate(games)]
    for path, game, seen in zip(paths, games, seen_by_toollib(files, tmp_path), strict=True):
        expected = our_game(game.record)
        left, right, chords = expected.clicks

        assert seen.game == expected._replace(clicks=(left, right, chords)), path.name
        assert seen.path == pytest.approx(metrics.get(path.name, {}).get("path", seen.path)), path.name


def test_any_game_reads_back_from_rawvf_with_its_clicks_and_time():
    for record in map(restless_game, range(60, 80)):
        copy = read(write(record, Format.RAWVF)).content
        assert (our_game(copy.record), copy.dispute) == (our_game(record), None)


def test_a_left_click_that_chorded_becomes_both_buttons_at_its_real_times():
    path = [Point(200, 2.25, 0.5, LEFT), Point(230, 2.5, 0.5, LEFT), Point(260, 2.75, 0.5)]
    assert mouse_lines(dealt(Event(261, Kind.CHORD, 0, 2), path=path))[2:] == [
        "0.200 lc (36 8)",
        "0.200 rc (36 8)",
        "0.230 mv (40 8)",
        "0.261 lr (44 8)",
        "0.261 rr (44 8)",
    ]


def test_off_the_board_is_its_far_edge_and_a_click_there_is_wasted_on_an_open_cell():
    lines = mouse_lines(dealt(Event(100, Kind.MISS), path=[Point(50, -0.25, 1)]))
    assert lines[2:] == ["0.050 mv (80 48)", "0.100 lc (8 8)", "0.100 lr (8 8)"]


@pytest.mark.parametrize(
    ("marks", "header", "clicks"),
    [
        ((FLAG, FLAG, MARK), "Off", 3),
        ((MARK, MARK), "On", 2),
        (
            (FLAG, FLAG, MARK, MARK),
            "Off",
            4,
        ),  # with marks on, the flag would be taken away through a question mark
        ((MARK, MARK, FLAG, FLAG), "Off", 4),
    ],
)
def test_marks_mix_without_the_switch_that_stops_the_reference_parser(marks, header, clicks):
    text = write(dealt(*marks), Format.RAWVF).decode()
    copy = follow(read(text).content.record)
    assert (" mt " in text, f"Marks: {header}" in text, copy.counts.clicks.right) == (False, True, clicks)
    view = follow(dealt(*marks)).state.view()
    assert copy.state.view() == (view if header == "On" else [row.replace("?", "U") for row in view])


@pytest.mark.parametrize("questions", [Questions.OFF, Questions.CYCLE])
def test_the_reference_parser_counts_the_clicks_and_reaches_the_position_of_a_restless_game(questions):
    for seed in range(40):
        game = follow(record := restless_game(seed, questions))
        clicks, state = counted_by_reference(write(Recording(record), Format.RAWVF).decode())
        assert (clicks, state.safe_left, state.flags) == (
            game.counts.clicks,
            game.state.safe_left,
            game.state.flags,
        )


def test_the_date_goes_from_a_save_into_rawvf_with_a_name():
    content = read(save.encode(replace(dealt(*WIN), started_at=samples.DATE))).content
    copy = read(write(content, Format.RAWVF, ReplayOptions("A\nWidth: 9"))).content
    assert (copy.player, copy.started_at, copy.assisted) == ("A Width: 9", samples.DATE, False)
