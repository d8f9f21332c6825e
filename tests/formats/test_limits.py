"""Costly files are read, or refused by a stated limit. How long that takes is in the `limits` benchmark."""

import json
import random
import unicodedata
from contextlib import suppress
from dataclasses import replace

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import lines, save
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.decoding import normalize
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.writing import clicks_in_force
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records import playthrough
from minesweeper_qt.records.log_limits import MAX_EVENTS, MAX_MS
from minesweeper_qt.records.pointer import replayer
from minesweeper_qt.records.record import MOVES, TRAVEL, Event, Kind, Record, Setup
from tests import limit_cases as cases
from tests.knowledge.playing import study_on

BOARD = Setup.fixed(["...*.", "...*.", "...*."])
STUDY = setup_of(study_on("aBc", "def"))


def test_dealing_the_largest_board_again_and_again_is_refused():
    with pytest.raises(ProblemError, match="holds up to 1000000 events, and deals and undone moves"):
        follow(read(cases.deals(2500)).content)


def test_travel_through_the_whole_history_is_read():
    game = follow(read(cases.whole_history_travel(10_000)).content)
    assert (game.state.flags, game.index, game.length) == (10_000, 10_000, 30_000)


def test_right_clicks_that_leave_the_board_blank_are_dropped():
    game = follow(read(cases.early_right_clicks(10_000)).content.record)
    assert (game.state.phase, game.counts.clicks) == (Phase.VICTORY, (1, 0, 0))


def test_thirteen_million_empty_events_are_refused():
    with pytest.raises(ProblemError, match="more values than 1000000 events can have"):
        read(cases.empty_events(13_000_000))


@pytest.mark.parametrize(
    ("text", "count"), [(b"0,", 5_000_001), (b'"",', 1_500_001), (b"[", 1_500_001), (b'{"":', 750_001)]
)
def test_too_many_values_are_refused_in_a_field_that_is_ignored_too(text, count):
    with pytest.raises(ProblemError, match="more values"):
        read(cases.save_of([], extra=None).replace(b"null", b"[" + text * count + b"0]"))


def test_a_deck_too_long_for_any_study_is_refused_unparsed():
    fields = json.loads(save.encode(Record(STUDY))) | {"lesson": STUDY.details.ljust(save.MAX_DETAILS + 1)}
    with pytest.raises(ProblemError, match="“lesson” is missing or wrong"):
        read(json.dumps(fields).encode())


def test_eight_million_form_feeds_are_refused():
    with pytest.raises(ProblemError, match="more than 1000000 lines"):
        read(cases.form_feeds(8_000_000))


def test_every_line_end_counts_once_towards_the_limit(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINES", 3)
    ends = [char for char in map(chr, range(0x3000)) if len(f"a{char}b".splitlines()) == 2]
    for end in *ends, "\r\n":
        assert len(lines.split_lines(f"1{end}" * 3)) == 3
        with pytest.raises(ProblemError, match="more than 3 lines"):
            lines.split_lines(f"1{end}" * 2 + "1\n1\r")


@pytest.mark.parametrize("words", ["Größe été", "한국어 지뢰 찾기 ", "がぎぐげごぱ"])
def test_long_text_is_normalized_as_a_whole_would_be(words):
    assert normalize("NFC", unicodedata.normalize("NFD", words * 200)) == words * 200


def test_the_limit_on_a_replays_clicks_holds_for_reading_and_for_writing(monkeypatch):
    for module in replayer, clicks_in_force:
        monkeypatch.setattr(module, "MAX_CLICKS", 3)
    flags = tuple(Event(0, Kind.FLAG, 0, col) for col in range(4))
    assert read(write(Record(BOARD, flags[:3]), Format.RAWVF)).content.record.events == flags[:3]
    with pytest.raises(ProblemError, match="more than 3 clicks"):
        write(Record(BOARD, flags), Format.RAWVF)
    with pytest.raises(ProblemError, match="more than 3 clicks"):
        read(cases.rawvf_of(BOARD.layout, ["0 rc (8 8)", "0 rr (8 8)"] * 4))


def test_a_position_that_needs_more_moves_than_a_game_holds_is_refused():
    with pytest.raises(ProblemError, match="too long"):
        BoardFile(tuple(cases.ONE_MINE), ("?" * 1000,) * 501 + ("U" * 1000,) * 499).record()


@pytest.mark.parametrize(
    "record",
    [
        Record(BOARD, id="not hex"),
        Record(replace(BOARD, mode="other")),
        Record(replace(BOARD, size=Size(5, 3, 4))),
        Record(Setup(Size(9, 9, 10), seed=2**63)),
        Record(replace(STUDY, details="{}")),
        Record(BOARD, (Event(-1, Kind.PAUSE),)),
        Record(BOARD, (Event(0, Kind.OPEN, 3, 0),)),
        Record(BOARD, (Event(0, Kind.UNDO, steps=1),)),
    ],
)
def test_a_record_that_would_not_open_is_not_written(record):
    with pytest.raises(ProblemError):
        save.encode(record)


@pytest.mark.parametrize("size", [Size(1000, 1000, 9), Size(1, 1000, 9), Size(1000, 1, 9), Size(10, 1, 1)])
def test_a_log_full_of_deals_fits_in_a_save(size):
    setup = Setup(size, seed=1)
    game = follow(Record(setup, (Event(MAX_MS, Kind.OPEN, size.height - 1, size.width - 1),)))
    grown = len(save.encode_game(game, 0)) - len(save.encode(Record(setup, (), MAX_MS)))
    assert grown / game.length * MAX_EVENTS < save.MAX_BYTES - 2**20


def play_on(game, dice, now):
    """Make random events, of which the game may refuse some. Return the play time at the end."""
    size = game.setup.size
    for _ in range(dice.randrange(40)):
        now += dice.choice([0, 1, 900, 10**6])
        event = Event(now, dice.choice([*Kind, *[Kind.OPEN, Kind.MARK, Kind.UNDO, Kind.RESUME] * 4]))
        if event.kind in MOVES:
            event = event._replace(row=dice.randrange(size.height), col=dice.randrange(size.width))
        elif event.kind in TRAVEL:
            event = event._replace(steps=dice.randint(1, 2))
        with suppress(ProblemError):
            game.apply(event)
    return now


@pytest.mark.parametrize("seed", range(200))
def test_whatever_is_saved_opens_and_can_be_played_on_and_saved_again(monkeypatch, seed):
    dice = random.Random(seed)
    limit = dice.choice([10, 60, 200, MAX_EVENTS])
    for module in playthrough, save:
        monkeypatch.setattr(module, "MAX_EVENTS", limit)
    dealt = Setup(Size(8, 8, 10), seed=dice.choice([seed, save.MAX_SEED, -save.MAX_SEED]))
    now = dice.choice([0, MAX_MS - 10**6, MAX_MS, MAX_MS + 1])
    game = follow(Record(dice.choice([dealt, BOARD, STUDY])))
    for _ in range(4):
        now = play_on(game, dice, now)
        data = save.encode_game(game, now)
        assert save.encode(replace(game.record(), elapsed_ms=now)) == data
        record = save.decode(data)
        again = follow(record)
        assert (record, again.steps, again.index) == (game.record(now), game.steps, game.index)
        assert (again.length, again.counts.clicks) == (game.length, game.counts.clicks)
        game, now = again, record.elapsed_ms
