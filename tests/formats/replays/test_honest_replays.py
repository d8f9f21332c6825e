"""A replay is read as its own program played it, or refused; and a header that its moves belie is named."""

import json
import random
from datetime import UTC, datetime

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.reading import evf_events
from minesweeper_qt.formats.replays.reading.dates import read_date
from minesweeper_qt.formats.replays.reading.evfs import Source, games_in
from minesweeper_qt.formats.replays.reading.isolation import map_isolated
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer.path import PointerPath
from tests.formats.samples import DATE, EVENTS, RAWVF, RAWVF_BOARD, RAWVF_TOP, avf, evf, evf4, evfs, rmv
from tests.shared_data import DATA, needs_data

from .marks import needs_toollib

WON = "The file says that the game was won, but its moves do not win it."
NOT_WON = "The file says that the game was not won, but its moves win it."
LOST = "The file says that the game was lost, but its moves hit no mine."
TIME = "The file gives a time of 0.500 s, but its moves take 1.000 s."
BBBV = "The file gives a 3BV of 9, but its board has 3."

# A wrong flag on the last cell but one of the lower left opening, which is then opened.
WRONG_FLAG = [*EVENTS[:7], (700, "rc", 20, 44), (750, "rr", 20, 44), *EVENTS[7:]]
# The upper left cell is flagged, and then marked with a question mark or cleared, before it is opened.
TWICE_MARKED = [*EVENTS[:5], *[(550, kind, 4, 4) for kind in ("rc", "rr") * 3], *EVENTS[5:]]
OTHER_EVENTS = {
    "state": b"\x5c\0",
    "cell in two bytes": b"\x65\0\3\2",
    "cell in four bytes": b"\x6f\0\0\3\0\2",
    "number": b"\xc8\0\x27\x10" + bytes([2, 3, 0, 0, 4, 5, 0, 0]),
    "text": b"\xc9\0\x27\x10\2\3\4\0",
}
WARNED = {
    avf(): "",
    avf(figures=b"B9T1,50"): f"{TIME} {BBBV}",
    evf(): "",
    evf(summary=0): NOT_WON,
    evf(time_ms=500, bbbv=9): f"{TIME} {BBBV}",
    evf(EVENTS[:7], time_ms=600): WON,
    evf(EVENTS[:8], summary=0, time_ms=800): "",  # the clock ran on after its last click
    evf(TWICE_MARKED): "",
    rmv(): "",
    rmv(ending=15, time_ms=500, bbbv=9): f"{LOST} {TIME} {BBBV}",
    rmv(WRONG_FLAG): WON,
    rmv(WRONG_FLAG, switch=b"prop_openings_destroy_flags"): "",
    evfs(evf4()): "",
    **{evf4(other, metrics=[b"speed"]): "" for other in OTHER_EVENTS.values()},
}
REFUSED = {
    rmv(mode=11): "mode 11",
    rmv(switch=b"prop_elmar_technique"): "“prop_elmar_technique”, which changes the rules",
    evf(mode=65535): "mode 65535",
    evf4(b"\x90\0"): "unknown kind: code 144",
    evf4(b"\x65\0\3\2")[:-2]: "damaged",
    evfs(evf4())[:-4]: "series is damaged or cut short",
    evfs(evf4(), evf()): "series of 2 replays",
}
ORIGINS = {
    evf(mode=4): ("classic", False),
    evf(mode=5): ("no-guess", False),
    evf(mode=1): ("classic", True),
    evf(summary=0x80): ("classic", True),
    rmv(mode=2): ("classic", True),
}


@pytest.fixture(scope="module")
def readings():
    """Every binary file of this module, read by the same few processes."""
    return dict(map_isolated(read, [(data, data) for data in [*WARNED, *REFUSED, *ORIGINS]]))


def rawvf(events, header=""):
    lines = "".join(f"{ms / 1000} {kind} ({x} {y})\n" for ms, kind, x, y in events)
    return read(RAWVF_TOP + header + RAWVF_BOARD + lines).content


def figures(recording):
    outcome = follow(recording.record).outcome
    return outcome and (outcome.won, outcome.time_ms, outcome.clicks)


@needs_toollib
def test_a_binary_header_is_checked_against_the_moves(readings):
    assert [str(readings[data].content.dispute or "") for data in WARNED] == list(WARNED.values())


@needs_toollib
def test_other_rules_and_damage_are_refused_by_cause(readings):
    for data, cause in REFUSED.items():
        assert cause in str(readings[data])


@needs_toollib
@pytest.mark.parametrize("name", OTHER_EVENTS)
def test_board_and_metric_events_are_passed_over(readings, name):
    assert figures(readings[evf4(OTHER_EVENTS[name], metrics=[b"speed"])].content) == (True, 1000, (3, 1, 0))


@needs_toollib
def test_a_file_tells_its_date_its_kind_of_game_and_any_help(readings):
    recordings = [readings[data].content for data in ORIGINS]
    assert [(each.record.setup.mode, each.assisted) for each in recordings] == list(ORIGINS.values())
    dates = [readings[data].content.started_at for data in (evf(), rmv(), evfs(evf4()), avf())]
    assert dates == [DATE, DATE, DATE, datetime(2020, 1, 1, 10).astimezone().timestamp()]
    assert readings[evfs(evf4())].format is Format.EVFS


def test_the_time_of_an_event_that_is_passed_over_is_kept():
    assert evf_events.with_mouse_events_only(evf4(b"\x65\x07\3\2")).count(b"\xff\0\x07") == len(EVENTS) - 1


def test_a_damaged_game_of_a_series_leaves_those_before_it():
    games = [*games_in("a", evfs(evf(), evf4(), evf())[:-9])]
    assert games[:2] == [(Source("a", 1), evfs(evf())), (Source("a", 2), evfs(evf4()))]
    with pytest.raises(ProblemError, match="cut short"):
        read(games[2][1])


def test_no_change_to_a_series_or_its_events_raises_anything_but_a_problem():
    chance, whole, refused = random.Random(1), evf4(b"".join([*OTHER_EVENTS.values()][2:])), 0
    for _ in range(500):
        data = bytearray(whole)
        data[chance.randrange(1, len(data))] = chance.randrange(256)
        data = bytes(data[: chance.choice([len(data), chance.randrange(8, len(data))])])
        series = evfs(whole, data, whole)[: chance.randrange(len(whole) + 20, 3 * len(whole) + 50)]
        assert b"".join(game[3:] for _, game in games_in("", series)) == series[3:]
        try:
            assert len(evf_events.with_mouse_events_only(data)) < 2 * len(whole)
        except ProblemError:
            refused += 1
    assert 100 < refused < 450


@pytest.mark.parametrize(
    ("header", "warning"),
    [
        ("Time: 1.00\nBBBV: 3\nStatus: Won\n", ""),
        ("Time: 1\n", ""),
        ("Time: 0,99\n", ""),
        ("Time: 0.5\nBBBV: 9\n", f"{TIME} {BBBV}"),
        ("Status: loss\n", LOST),
    ],
)
def test_a_text_header_is_checked_against_the_moves(header, warning):
    assert str(rawvf(EVENTS, header).dispute or "") == warning


def test_a_text_replay_that_is_cut_short_is_found_out_by_its_time_or_its_last_line():
    assert "time of 1.000 s, but its moves take 0.600 s" in str(rawvf(EVENTS[:7], "Time: 1.000\n").dispute)
    assert str(read(RAWVF + "1.000 boom\n").content.dispute) == LOST


def test_in_llamasweeper_an_opening_clears_a_wrong_flag_without_a_click():
    recording = rawvf(WRONG_FLAG, "Program: LlamaSweeper\n")
    assert (figures(recording), figures(rawvf(WRONG_FLAG))) == ((True, 1000, (3, 2, 0)), None)
    assert follow(save.decode(save.encode(recording.record))).outcome.clicks == (3, 2, 0)
    assert figures(read(write(recording, Format.RAWVF)).content)[:2] == (True, 1000)


def test_an_opening_that_a_chord_begins_floods_on_through_flagged_zeros():
    top = "Program: LlamaSweeper\nWidth: 7\nHeight: 1\nSuperClick: On\nBoard:\n*000000\n"
    clicks = [("l", 1), ("r", 0), ("r", 4), ("r", 5), ("l", 1)]
    lines = "".join(f"0 {button}{step} ({col * 16} 0)\n" for button, col in clicks for step in "cr")
    assert figures(read(top + lines).content) == (True, 0, (1, 3, 1))


@pytest.mark.parametrize("late", range(len(EVENTS) - 1))
def test_an_event_that_is_stamped_late_does_not_shorten_the_time(late):
    is_move = EVENTS[late][1] in ("lr", "rc")
    stamp = 50 if late == 1 else 1040 if is_move else 9000
    recording = rawvf([(stamp if number == late else ms, *rest) for number, (ms, *rest) in enumerate(EVENTS)])
    path = PointerPath(recording.record.path)
    assert (figures(recording)[:2], len(path.points), path.is_whole) == ((True, 1000), len(EVENTS), True)


def test_a_flag_that_is_stamped_after_the_first_open_does_not_shorten_the_time():
    assert figures(rawvf([(400, "rc", 20, 6), (400, "rr", 20, 6), *EVENTS[:2], *EVENTS[5:]]))[1] == 1000


@pytest.mark.parametrize(
    "text",
    ["17.4.2018.19:45:07:5503", "17.04.2018 19:45:7", "2018-04-17T19:45:07", "2018/4/17 19:45:07"],
)
def test_a_date_without_a_zone_is_local(text):
    started_at = rawvf(EVENTS, f"Timestamp: {text}\n").started_at
    assert started_at == datetime(2018, 4, 17, 19, 45, 7).astimezone().timestamp()


def test_other_dates_are_exact_or_unknown():
    moment = datetime(2018, 4, 17, 19, 45, 7, tzinfo=UTC).timestamp()
    exact = "2018-04-17T19:45:07.000Z", "2018-04-18T03:45:07+08:00", f"{moment:.0f}", f"{moment:.0f}000"
    assert {read_date(text).timestamp() for text in exact} == {moment}
    assert set(map(read_date, ["", "01/02/2024", "31.2.2020", "0001-01-01", "0", "9" * 400])) == {None}


@needs_data
@needs_toollib
def test_the_reference_cases_give_their_known_values():
    folder = DATA / "cases" / "boards"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    names = [name for name in expected if name.endswith((".rawvf", ".rmv", ".evf", ".evfs"))]
    for name, reading in map_isolated(read, [(name, (folder / name).read_bytes()) for name in names]):
        if expected[name].get("refused"):
            assert "rules differ" in str(reading)
        else:
            assert figures(reading.content)[:2] == (True, expected[name]["time_ms"])
    assert len(names) >= 5
