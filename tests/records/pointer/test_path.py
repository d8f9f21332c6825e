"""Packing a path, measuring it, and thinning what a mouse reports."""

import math
import random
import struct
import zlib
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.formats import save
from minesweeper_qt.records.pointer import path as pointer_path
from minesweeper_qt.records.pointer import sampler as path_sampler
from minesweeper_qt.records.pointer.path import (
    LEFT,
    PIECE_POINTS,
    RIGHT,
    Point,
    PointerPath,
    pack,
    path_until,
)
from minesweeper_qt.records.pointer.sampler import PathSampler
from minesweeper_qt.records.record import Record, Setup

SIZE, EXPERT = Size(8, 8, 10), LEVELS["expert"]
CLICK = [Point(0, 5, 5), Point(0, 2, 1, LEFT), Point(0, 1, 1)]
STEPS = st.tuples(st.integers(0, 10**10), *[st.integers(-70_000, 70_000)] * 2, st.integers(0, 7))


def sampled(*reports, path=(), size=SIZE):
    sampler = PathSampler(path, size)
    for report in reports:
        sampler.add(*report)
    added = PointerPath(sampler.pack()[len(path) :])
    return [(t, round(x * 16), round(y * 16), held) for t, x, y, held, _ in added.points]


def restless_paths(count, step_ms, click_every):
    """Yield an Expert game's path after each piece, while the pointer jumps all over the board."""
    chance, sampler = random.Random(1), PathSampler((), EXPERT)
    for step in range(count):
        buttons = LEFT if step % click_every == 1 else 0
        sampler.add(step * step_ms, chance.randrange(480), chance.randrange(256), buttons)
        if step * step_ms % 5000 == 0:
            yield sampler.pack()
    yield sampler.pack()


@settings(max_examples=60)
@given(st.lists(STEPS), st.sampled_from([1, 16, 30, 54, 255]))
def test_a_path_in_any_pixels_unpacks_exactly(steps, units):
    points = [Point(time_ms, x / units, y / units, held) for time_ms, x, y, held in sorted(steps)]
    assert PointerPath(pack(points, units)).points == points


def test_a_long_path_is_cut_into_pieces_that_each_unpack_alone():
    points = [Point(time_ms, time_ms % 7, 1) for time_ms in range(PIECE_POINTS + 5)]
    _, second = pieces = pack(points)
    assert (PointerPath(pieces).points, PointerPath((second,)).points) == (points, points[-5:])


@pytest.mark.parametrize(
    ("points", "stop_ms", "length"),
    [
        ([*CLICK, Point(10, 4, 5), Point(20, 4, 6, RIGHT)], 20, 96),  # from the release, not the press
        ([*CLICK, Point(10, 4, 5), Point(20, 4, 6)], 19, 80),
        ([*CLICK, Point(0, 1, 2)], 0, 16),
        ([*CLICK, Point(5, -1, -1), Point(7, 8, 3), Point(10, 4, 5)], 10, 80),  # joined across the outside
        ([Point(0, 7, 7, LEFT | RIGHT), Point(0, 7, 7, LEFT), Point(0, 7, 6), *CLICK], 0, 0),  # not a chord's
        ([Point(0, 1, 1), Point(9, 1, 3)], 9, 32),  # a key made the first open
        ([Point(5, 1, 1), Point(9, 1, 3)], 9, None),  # the recording began later
        ([], 9, None),
    ],
)
def test_the_length_counts_sixteen_to_a_cell(points, stop_ms, length):
    assert PointerPath(pack(points)).length(SIZE, 0, stop_ms) == length


def test_a_damaged_piece_ends_the_path_and_leaves_it_without_a_length():
    (first,), (second,) = pack(CLICK), pack([Point(10, 4, 5), Point(20, 4, 6)])
    spoilt = [second[:length] for length in range(len(second))]
    spoilt += [second[:at] + bytes([second[at] ^ 0x55]) + second[at + 1 :] for at in range(len(second) - 1)]
    spoilt += [zlib.compress(struct.pack("<Hq", *head) + bytes(32)) for head in [(0, 20), (16, -1)]]
    spoilt += [zlib.compress(struct.pack("<Hq", 16, 20) + bytes(size)) for size in (0, 33, 32 * 10**6)]
    for piece in spoilt:
        path = PointerPath((first, piece, second))
        assert (path.points, path.length(SIZE, 0, 20)) == (CLICK, None)
    assert not PointerPath((second, first)).is_whole


def test_no_more_than_the_limit_is_unpacked(monkeypatch):
    pieces = pack(CLICK) * 10
    monkeypatch.setattr(pointer_path, "MAX_POINTS", 6)
    assert len(PointerPath(pieces).points) == 6


def test_motion_keeps_its_last_place_in_each_interval_and_every_button_is_kept():
    motion = [(time_ms, time_ms, 0, 0) for time_ms in range(25)]
    buttons = [(25, 25, 0, LEFT), (25, 26, 0, LEFT), (26, 27, 0, LEFT), (26, 27, 0, 0), (90, 27, 0, 0)]
    kept = [(9, 9, 0, 0), (19, 19, 0, 0), (24, 24, 0, 0), buttons[0], *buttons[2:4]]
    assert sampled(*motion, *buttons) == kept


def test_sampled_time_never_goes_back():
    assert [point[0] for point in sampled((50, 0, 0, 0), (20, 0, 0, LEFT))] == [50, 50]


def test_a_long_game_keeps_fewer_places_and_at_last_none():
    motion = [(time_ms, time_ms, 0, 0) for time_ms in range(800)]
    paths = ((bytes(length),) for length in (0, 20_000, 100_000, path_sampler.LARGE_BOARD_BYTES))
    assert [len(sampled(*motion, path=path, size=Size(51, 16, 99))) for path in paths] == [80, 41, 11, 0]


@pytest.mark.parametrize(("count", "step_ms", "click_every"), [(20_000, 100, 2), (2000, 5000, 10)])
def test_an_expert_game_of_any_length_adds_under_50_kb_to_a_save(count, step_ms, click_every):
    *_, last = paths = list(restless_paths(count, step_ms, click_every))
    record = Record(Setup(EXPERT, seed=1))
    longest = max(paths, key=lambda path: sum(len(piece) + 4 for piece in path))
    assert len(save.encode(replace(record, path=longest))) - len(save.encode(record)) < 50_000
    assert PointerPath(last).length(EXPERT, 0, count * step_ms) > 100_000


def test_thinning_keeps_the_clicks_and_treats_the_whole_game_alike():
    *_, path = restless_paths(30_000, 100, click_every=50)
    points = PointerPath(path).points
    presses = [point.time_ms for before, point in pairwise(points) if point.buttons > before.buttons]
    assert presses == list(range(100, 3_000_000, 5000))
    first, second = (sum(point.time_ms // 1_000_000 == third for point in points) for third in (0, 1))
    assert 1000 < first == pytest.approx(second, rel=0.05)


@pytest.mark.parametrize("click_every", [3, 50])
@pytest.mark.parametrize("size", [EXPERT, Size(31, 16, 99)], ids=["thinned whole", "thinned as it comes"])
def test_the_length_is_that_before_any_thinning(size, click_every):
    """The pointer strays off the board, and the measure begins and ends in the midst of its motion."""
    chance, sampler, seen = random.Random(2), PathSampler((), size), []
    start_ms, stop_ms = moments = 70_030, 150_070
    for step in range(30_000):
        time_ms, buttons = step * 10, LEFT * (step % click_every == 1)
        x = round(240 + 250 * math.sin(step / 23)) + chance.randrange(20)
        y = round(128 + 100 * math.sin(step / 7)) + chance.randrange(20)
        sampler.add(time_ms, x, y, buttons)
        if 0 <= x < size.width * 16:
            seen.append((time_ms, (x, y)))
        if step % 500 == 0:
            sampler.pack(moments)
    path = PointerPath(sampler.pack(moments))
    assert len(path.points) < 25_000
    assert (len(path.latest(1000, 999)) < 90) is (size == EXPERT)
    for first_ms, last_ms in (start_ms, stop_ms), (start_ms, 300_000), (0, 300_000):
        places = [place for time_ms, place in seen if first_ms <= time_ms <= last_ms]
        walked = sum(math.dist(*pair) for pair in pairwise(places))
        assert path.length(size, first_ms, last_ms) == pytest.approx(walked, abs=0.05)


def test_a_path_that_is_cut_keeps_its_detours():
    path = pack([Point(0, 1, 1), Point(10, 2, 1, 0, 512), Point(20, 3, 1, 0, 256)])
    assert PointerPath(path_until(path, 15)).length(SIZE, 0, 20) == 18


def test_thinning_does_not_make_a_damaged_path_whole():
    damaged = *pack(CLICK), bytes(path_sampler.SMALL_BOARD_BYTES)
    sampler = PathSampler(damaged, SIZE)
    sampler.add(10, 1, 1, 0)
    assert sampler.pack() == damaged


def test_a_path_can_be_cut_at_a_moment():
    chance = random.Random(1)
    points = [Point(10 * step, chance.randrange(240) / 30, 1) for step in range(20)]
    path = pack(points[1:5], 30) + pack(points[5:9], 30) + pack(points[9:], 30)
    for time_ms in range(0, 210, 5):
        assert PointerPath(path_until(path, time_ms)).points == points[1 : time_ms // 10 + 1]
