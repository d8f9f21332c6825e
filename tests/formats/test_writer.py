"""Each written format reads back the same, or refuses what it cannot hold."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_qt.core import Phase, cycle_mark, from_layout, new_game, open_cell, pause
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import WRITABLE, Format, Holds, format_for_name
from minesweeper_qt.formats.content import BarePosition, BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import copy_text, write
from minesweeper_qt.modes import follow
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from tests.knowledge.playing import Player, study_on

from . import samples
from .samples import LAYOUT, VIEW

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@st.composite
def layouts(draw, symbols="....*"):
    width = draw(st.integers(1, 6))
    row = st.lists(st.sampled_from(symbols), min_size=width, max_size=width).map("".join)
    return tuple(draw(st.lists(row, min_size=1, max_size=6).filter(lambda rows: "".join(rows).strip("-"))))


@st.composite
def games(draw, symbols="....*"):
    """Random clicks on a random layout, with some of them undone."""
    game = Playthrough("0" * 32, Setup.fixed(draw(layouts(symbols))), standard_rules)
    kinds = st.sampled_from([Kind.OPEN, Kind.OPEN, Kind.FLAG, Kind.MARK, Kind.MARK, Kind.CHORD, Kind.UNDO])
    cells = st.integers(0, game.state.height - 1), st.integers(0, game.state.width - 1)
    for number, (kind, row, col) in enumerate(draw(st.lists(st.tuples(kinds, *cells), max_size=12))):
        if kind is not Kind.UNDO:
            game.apply(Event(number * 137, kind, row, col))
        elif game.index:
            game.apply(Event(number * 137, kind, steps=1))
    return game


def final_state(content):
    record = content.record() if isinstance(content, BoardFile) else getattr(content, "record", content)
    return follow(record).state


@seeded
@given(
    layouts(), st.sampled_from([each for each in WRITABLE if each is not Format.EVF])
)  # which needs a game
def test_a_layout_reads_back_the_same_from_every_format(layout, format_):
    reading = read(write(BoardFile(layout), format_))
    assert (reading.format, tuple(final_state(reading.content).layout())) == (format_, layout)


@seeded
@given(games(), st.sampled_from([Format.RAWVF, Format.BOARD, Format.SAVE]))
def test_a_game_reads_back_to_the_same_position(game, format_):
    state = final_state(read(write(game.record(), format_)).content)
    assert (state.layout(), state.view(), state.phase) == (
        game.state.layout(),
        game.state.view(),
        game.state.phase,
    )


@seeded
@given(games("....*-"))
def test_paste_reads_back_what_copy_board_gives(game):
    state, content = game.state, read(copy_text(game.state)).content
    if state.phase.is_over:
        assert content == BoardFile(tuple(state.layout()))
    else:
        assert content == BarePosition(StaticPosition(tuple(state.view()), state.mines))


def test_copy_board_never_gives_away_a_live_game():
    state = cycle_mark(open_cell(from_layout(LAYOUT), 0, 3), 0, 1)
    expected = "Minesweeper position 4x3, 2 mines\nUF10\nUU21\nUUUU\n"
    assert copy_text(state) == copy_text(pause(state)) == expected
    assert read(copy_text(new_game(8, 8, 10))).content == BarePosition(StaticPosition(("U" * 8,) * 8, 10))


@pytest.mark.parametrize("format_", [Format.MINE, Format.BOARD, Format.TEXT])
def test_a_position_reads_back_the_same(format_):
    position = BarePosition(StaticPosition(VIEW, 2))
    assert read(write(position, format_)).content == position


@pytest.mark.parametrize(
    ("format_", "expected"),
    [
        (Format.MBF, samples.MBF),
        (Format.HEX, samples.HEX.encode()),
        (Format.MINE, samples.MINE.encode()),
        (Format.BOARD, samples.BOARD.encode()),
    ],
)
def test_files_are_written_as_their_programs_write_them(format_, expected):
    assert write(BoardFile(LAYOUT, VIEW), format_) == expected


def test_a_finished_game_becomes_a_mine_file_that_can_be_played():
    assert read(write(read(samples.RAWVF).content, Format.MINE)).content == BoardFile(LAYOUT)


def test_a_recording_keeps_its_moves_times_path_and_names_in_rawvf():
    first = read(samples.RAWVF).content
    second = read(write(first, Format.RAWVF)).content
    assert (second.record.events, second.record.path, second.player) == (
        first.record.events,
        first.record.path,
        first.player,
    )


def test_a_dealt_game_keeps_its_wasted_clicks_in_rawvf_but_not_what_was_undone():
    game = Playthrough("0" * 32, Setup(Size(8, 8, 10), seed=1), standard_rules)
    game.apply(Event(0, Kind.FLAG, 7, 7))  # before the deal, this does nothing
    game.apply(Event(0, Kind.OPEN, 0, 0))
    mine = divmod("".join(game.state.layout()).index("*"), 8)
    game.apply(Event(100, Kind.OPEN, *mine))
    game.apply(Event(100, Kind.UNDO, steps=1))
    for event in Event(200, Kind.MISS), Event(300, Kind.CHORD, 0, 0), Event(400, Kind.MARK, *mine):
        game.apply(event)
    copy = follow(read(write(game.record(), Format.RAWVF)).content.record)
    assert (copy.state.phase, copy.state.view()) == (Phase.PLAYING, game.state.view())
    assert (copy.counts.clicks, copy.time_ms) == ((2, 1, 1), 400)


def test_a_chord_that_hit_two_mines_is_reached_again():
    board = BoardFile(("*.*", "...", "..."), ("X2X", "121", "#0#"))
    assert tuple(final_state(board).view()) == board.view


@pytest.mark.parametrize(
    ("content", "format_", "cause"),
    [
        (BoardFile(("." * 256,)), Format.MBF, "sides of up to 255"),
        (BoardFile(("." * 256,)), Format.HEX, "sides of up to 255"),
        *(
            (BoardFile(("*-.",)), format_, "holes")
            for format_ in WRITABLE
            if Holds.HOLES not in format_.holds
        ),
        (BarePosition(StaticPosition(("U-U",), 1)), Format.MINE, "holes"),
        (BarePosition(StaticPosition(VIEW, 2)), Format.MBF, "where the mines are"),
        (BarePosition(StaticPosition(VIEW, 2), mines_known=False), Format.MINE, "number of mines"),
        (BarePosition(StaticPosition(("F1U",), 1)), Format.MINE, "as many flags as mines"),
        (Record(Setup(Size(8, 8, 10), seed=1)), Format.RAWVF, "not laid"),
        (BoardFile(LAYOUT), Format.AVF, "read, but not written"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(content, format_, cause):
    with pytest.raises(ProblemError, match=cause):
        write(content, format_)


def test_a_file_name_chooses_the_format_to_write():
    names = ["a.ABF", "a.hex.txt", "a.txt", "a.avf", "a"]
    assert [format_for_name(name) for name in names] == [Format.MBF, Format.HEX, Format.TEXT, None, None]


def test_a_knowledge_map_is_followed_by_its_own_rules_and_refused_as_a_replay():
    player = Player(study_on("Abc", "deF"))
    player.move(Kind.OPEN, "A")  # a hit, which in a study only flags the target
    record = player.game.record()
    assert read(write(record, Format.BOARD)).content.view == tuple(player.view)
    with pytest.raises(ProblemError, match="knowledge map"):
        write(record, Format.RAWVF)
