"""Whatever is done to a file, reading it gives a usable result or a ProblemError."""

import random

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BarePosition, BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.replays.reading import toollib
from minesweeper_qt.formats.writer import write
from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer.recording import MouseTrack

from . import samples

SEEDS = {
    "mbf": samples.MBF,
    "hex": samples.HEX.encode(),
    "mine": samples.MINE.encode(),
    "board": samples.BOARD.encode(),
    "rawvf": samples.RAWVF.encode(),
    "layout": b"Title\n3 4\n.*..\n....\n...*\n0 0\n",
    "position": b"Minesweeper position 4x3, 2 mines\n1F10\nUU21\nUU-?\n",
    "lost": b"1X10\nU#21\nUUU@\n",
    "spaced": b"  0 1 2\n0 1 x x\n1 1 a x\n2 mines",
    "array": b"[[1, 11, 1, 0],\n [10, 10, 2, 1], [10, 10, 10, -1]]",
    "discord": "||:one:||||💣||\n||1️⃣||||:one:||".encode(),
    "avf": samples.avf(),
    "evf": samples.evf(),
    "rmv": b"*rmv\0\x02" + bytes(40),
    "mvf": b"\x11Minesweeper Clone\t2004-2005" + bytes(80),
}
SCRAPS = [
    *(bytes([code]) for code in b'\n\n\0 \t,;:|[]"#*.-x09U?F('),
    b"9" * 12,
    "²".encode(),
    "٣".encode(),
    "ß".encode(),
]


def mutate(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        stop = start + rng.choice([0, 1, 1, 3, 10])
        data[start:stop] = rng.choice(
            [b"", rng.randbytes(1), rng.choice(SCRAPS), rng.choice(SCRAPS), data[start:stop] * 2]
        )
    return bytes(data)


def check(data):
    try:
        content = read(data).content
    except ProblemError as problem:
        message = str(problem)
        assert message[0].isupper() or message[0] == "“"
        return
    if isinstance(content, BarePosition):
        assert read(write(content, Format.TEXT)).content == content
    else:
        record = content.record() if isinstance(content, BoardFile) else content.record
        assert tuple(follow(record).state.layout()) == record.setup.layout


@pytest.fixture(autouse=True)
def _no_child_process(monkeypatch):
    """Our own share of the binary formats is under test here, so the library is made to accept anything."""

    def parse(data, kind):
        if len(data) < 32:
            raise ProblemError(toollib.ToollibFault.DAMAGED, kind=kind)
        track = MouseTrack([data[-2]], ["lc"], [data[8]], [data[9]], data[-1])
        return toollib.Video([[-1, 1]], track, 0, "", "", 0)

    monkeypatch.setattr(toollib, "parse", parse)


@pytest.mark.parametrize("name", SEEDS)
def test_a_file_may_be_cut_off_anywhere(name):
    for length in range(len(SEEDS[name])):
        check(SEEDS[name][:length])


@pytest.mark.parametrize("name", SEEDS)
def test_a_file_may_be_changed_in_any_way(name):
    rng = random.Random(name)
    for _ in range(300):
        check(mutate(SEEDS[name], rng))
