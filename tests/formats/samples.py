"""One small game, written out in each format."""

import struct
from itertools import pairwise

LAYOUT = (".*..", "....", "...*")
VIEW = ("1F10", "UU21", "UUUU")

MBF = bytes([4, 3, 0, 2, 1, 0, 3, 2])
HEX = "04 03 00 02 01 00 03 02\n"
MINE = "4x3x2\n1F10\nHH21\nHHH?\n"
MINE_POSITION = "4x3x2\n1F10\nHH21\nHHHH\n"
BOARD = """\
# MINESWEEPER-BOARD v0.1
# Render: ascii

rows: 3
columns: 4
mines: 2
game_mode: classic

[real]
1*10
1121
001*

[view]
1F10
UU21
UUUU
"""
RAWVF_TOP = "RawVF_Version: Rev6\nPlayer: Sample\nWidth: 4\nHeight: 3\nMines: 2\n"
RAWVF_BOARD = "Board:\n0*00\n0000\n000*\n"

# A win: three opens and a flag. Each event is milliseconds, kind, x and y.
EVENTS = [
    (0, "lc", 60, 4),
    (50, "lr", 60, 4),
    (300, "mv", 30, 6),
    (450, "rc", 20, 6),
    (500, "rr", 20, 6),
    (600, "lc", 4, 4),
    (650, "lr", 4, 4),
    (900, "lc", 4, 44),
    (1050, "lr", 4, 44),
]
RAWVF = (
    RAWVF_TOP
    + RAWVF_BOARD
    + "Events:\n"
    + "".join(f"{(ms - 50) / 1000:.3f} {kind} ({x} {y})\n" for ms, kind, x, y in EVENTS)
)

_EVENT_CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7, "pf": 8, "cc": 9}


_MINE_BITS = int("".join(LAYOUT).replace(".", "0").replace("*", "1").ljust(16, "0"), 2).to_bytes(2)
DATE = 1_600_000_000


def evf(events=EVENTS, *, mode=0, summary=0xA0, time_ms=1000, bbbv=3, player="Sample 雷", date=DATE):
    """Return an EVF of version 3. The usual summary says that it was won, and fairly."""
    header = struct.pack(">5BHBHH", 3, summary, 0, 3, 4, 2, 16, mode, bbbv) + time_ms.to_bytes(3)
    names = ["Maker", player, "", "", f"{date * 10**6}", "0", "", ""]
    body = b"".join(
        bytes([_EVENT_CODES[kind]]) + ms.to_bytes(3) + struct.pack(">HH", x, y) for ms, kind, x, y in events
    )
    return header + b"".join(name.encode() + b"\0" for name in names) + _MINE_BITS + body + b"\xff"


def evf4(other=b"", *, metrics=()):
    """Return an EVF of version 4, with some other events, which take no time, before each mouse event."""
    header = struct.pack(">5BHBHHI2s2Q", 4, 0xA0, 0, 3, 4, 2, 16, 0, 3, 1000, b"XX", DATE * 10**6, 0)
    names = len(metrics).to_bytes(2) + b"".join(name + b"\0" for name in metrics)
    body = b"".join(
        other
        + (b"\xff" + (ms - then).to_bytes(2) if ms > then else b"")
        + struct.pack(">BBhh", _EVENT_CODES[kind], 0, x - old_x, y - old_y)
        for (then, _, old_x, old_y), (ms, kind, x, y) in pairwise([(0, "", 0, 0), *EVENTS])
    )
    return header + b"Maker\0Sample\0\0\0\0\2id" + _MINE_BITS + names + body + b"\0\0\3sum"


def evfs(*games):
    return b"\0\0\3" + b"".join(b"game\0" + len(game).to_bytes(4) + game + b"sum" for game in games)


def rmv(events=EVENTS, *, mode=0, ending=16, time_ms=1000, bbbv=3, switch=b""):
    """Return an RMV of version 2. `switch` names an extension property that is on."""
    extensions = b"\0\1%c%s\1\1" % (len(switch), switch) if switch else b"\0\0"
    body = b"".join(
        bytes([_EVENT_CODES[kind]]) + ms.to_bytes(3) + struct.pack(">xhh", x, y) for ms, kind, x, y in events
    )
    board = DATE.to_bytes(4) + MBF
    properties = bytes([0, 0, mode, 3, bbbv, 0, 16])
    video = body + bytes([ending]) + time_ms.to_bytes(3)
    sections = [b"Maker", b"\0\1\6Sample", board, b"", properties, extensions, video, bytes(18)]
    lengths = [*map(len, sections)]
    return b"*rmv\0\2\1\5" + struct.pack(">I6HIH", 30 + sum(lengths), *lengths) + b"".join(sections)


def avf(events=EVENTS, *, questions=False, figures=b"B3T2.00"):
    """Return an AVF with a custom board. Its times are in hundredths of a second."""
    board = bytes([0x34, 1, 1, 1, 1, 6, 3, 2, 0, 2, 1, 2, 3, 4]) + bytes(range(200, 216))
    text = b"[3|W4H3M2|1.1.2020.10:00:00:0000|1.10:00:01:000|%s]" % figures
    header = bytes([17 if questions else 127, len(text)]) + text
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17}
    body = b"".join(
        bytes([codes[kind], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y]) for ms, kind, x, y in events
    )
    tail = bytes(8) + b"cs=" + b"0" * 16 + b"\rRealTime: 1.00\rSkin: 1\rSample\rMinesweeper Arbiter 0.52.3"
    return board + header + b"\x7f" * 8 + body + tail
