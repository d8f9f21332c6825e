"""Reading many binary replays beside ms_toollib alone, and importing 10,000 through the window."""

import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from itertools import count, cycle, islice, pairwise
from pathlib import Path

from minesweeper_qt.core import chord, cycle_mark, new_game, open_cell
from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.records import board_metrics
from tests.shared_data import DATA

from .harness import Result, ms, seconds, side_by_side

MOST_TIMES = 12
READ, FEW, MANY = 300, 1000, 10_000
MOST_BYTES, LONGEST_STALL_S = 300e6, 0.1

_LEVELS = "beginner", "beginner", "intermediate", "expert"
_STEPS, _STEP_MS = 30, 8  # of the pointer between two clicks, which is as in real recordings
_BUTTONS = {open_cell: (2, 3), cycle_mark: (4, 5), chord: (2, 4, 5, 3)}
_ALONE = """
import sys, time, ms_toollib
start = time.perf_counter()
for name in sys.argv[1:]:
    video = getattr(ms_toollib, name[-3:].title() + "Video")(name)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    figures = video.board, video.rtime_ms, video.bbbv_solved, video.cl, video.ce, video.path
print(time.perf_counter() - start)
"""


def won_game(level, seed):
    """Return the layout and the moves of a player who knows the mines, and now and then flags and chords."""
    size, dice = LEVELS[level], random.Random(seed)
    state, moves = open_cell(new_game(size.width, size.height, size.mines, seed), 0, 0), [(open_cell, 0, 0)]
    for row, col in ((row, col) for row in range(size.height) for col in range(size.width)):
        around = neighbours(row, col, size.width, size.height)
        planned = [] if state.field.rows[row][col] == "*" else [(open_cell, row, col)]
        if planned and dice.random() < 0.3:
            mines = [(r, c) for r, c in around if state.field.rows[r][c] == "*" and state.cells[r][c] == "U"]
            planned += [*((cycle_mark, r, c) for r, c in mines), (chord, row, col)]
        for move, r, c in planned:
            if (after := move(state, r, c)) is not state:
                state = after
                moves.append((move, r, c))
    return state.layout(), moves


def evf_parts(level, seed):
    """Return an EVF of version 3, as what comes before its date and what comes after."""
    (layout, moves), events, now = won_game(level, seed), [], 0
    for (_, old_row, old_col), (move, row, col) in pairwise([moves[0], *moves]):
        for step in range(_STEPS if events else 0):
            x, y = (
                round(16 * (a + (b - a) * step / _STEPS)) + 8 for a, b in ((old_col, col), (old_row, row))
            )
            events.append((1, now := now + _STEP_MS, x, y))
        events += [(code, now, col * 16 + 8, row * 16 + 8) for code in _BUTTONS[move]]
    bits = "".join(layout).replace(".", "0").replace("*", "1")
    board = len(layout), len(layout[0]), bits.count("1"), 16, 0, board_metrics(layout).bbbv
    body = b"".join(struct.pack(">IHH", code << 24 | at, x, y) for code, at, x, y in events)
    head = struct.pack(">5BHBHH", 3, 0xE0, 0, *board) + now.to_bytes(3) + b"Maker\0Ann\0\0\0"
    return head, b"\0" * 4 + int(bits, 2).to_bytes(len(bits) // 8) + body + b"\xff"


def write_career(folder, games):
    """Write won games of different dates, on forty boards."""
    folder.mkdir()
    parts = [evf_parts(level, seed) for seed, level in enumerate(_LEVELS * 10)]
    for number, (head, tail) in enumerate(islice(cycle(parts), games)):
        (folder / f"{number}.evf").write_bytes(b"%s%d000000%s" % (head, 1_500_000_000 + number * 3600, tail))
    return folder


def copy_community(folder):
    """Write each real binary replay three times. Import reads every copy, and stores one."""
    folder.mkdir()
    for path in (DATA / "community" / "replays").iterdir():
        for copy in range(3 * (path.suffix != ".rawvf" and not path.name.startswith("old-"))):
            shutil.copyfile(path, folder / f"{copy}-{path.name}")
    return folder


def children_cpu():
    """Return the CPU time of all descendants that have ended, which Windows gives as 0."""
    return os.times().children_user + os.times().children_system


def reading_results(title, folder, scratch):
    files, libraries, alone, cpu = sorted(map(str, folder.iterdir())), count(), [], {}

    def peer():
        alone.append(float(subprocess.check_output([sys.executable, "-c", _ALONE, *files], cwd=scratch)))

    def command(*arguments):
        before = children_cpu()
        subprocess.run(
            [sys.executable, "-m", "minesweeper_qt.cli", *arguments], capture_output=True, check=True
        )
        cpu[arguments[0]] = children_cpu() - before

    _, *ours = side_by_side(
        peer,
        lambda: command("analyze", "--json", *files),
        lambda: command("import", str(folder), "--data-dir", f"{folder}-library-{next(libraries)}"),
        rounds=3,
    )
    peers = sorted(alone)[1]
    for name, duration in zip(cpu, ours, strict=True):
        figure = f"{ms(duration)} against {ms(peers)}: {duration / peers:.1f}×"
        figure += f", or {cpu[name] / peers:.1f}× in the CPU time of all its processes" if cpu[name] else ""
        work = f"`{name}` of {len(files)} {title}, start-up included, against ms_toollib alone"
        yield Result(work, figure, f"at most {MOST_TIMES}×", duration <= MOST_TIMES * peers)


def bad_file_result(folder):
    files = sorted(map(str, folder.iterdir()))
    (bad := folder.with_name("bad.evf")).write_bytes(Path(files[0]).read_bytes()[:-20])
    command = [sys.executable, "-m", "minesweeper_qt.cli", "analyze", "--json", *files[:50], bad, *files[50:]]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    counts = len(done.stdout.splitlines()), len(done.stderr.splitlines())
    figure = "{} read, {} refused".format(*counts)
    return Result(
        "The same with a file that aborts ms_toollib", figure, "costs only itself", counts == (len(files), 1)
    )


def memory_of(pid):
    """Return the memory of a process and of all its descendants, counting once the pages that they share."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss:"))
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(map(memory_of, children))
    return 0


def import_in_window(folder):
    """Return how long an import takes, and the longest that the window goes without handling its events."""
    from minesweeper_qt.features.files.imports.dialog import ImportDialog
    from minesweeper_qt.storage.imports import imported
    from tests.player import press_button

    from .window import EXPERT, game, paint

    with game(*EXPERT) as parts:
        parts.context.requests.import_replays.emit([folder])
        dialog, stalls, start = parts.window.findChild(ImportDialog), [], time.perf_counter()
        while not dialog.heading.text().endswith(("imported", "imported.")):
            if dialog.names.isVisible():
                stalls.append(
                    seconds(
                        lambda: press_button(dialog, f"Import {dialog.names.topLevelItem(0).text(1)} Games")
                    )
                )
            stalls.append(seconds(paint))
            time.sleep(0.01)
        duration = time.perf_counter() - start
        assert parts.context.database.read(imported.count) == len(list(folder.iterdir()))
        dialog.reject()
    return duration, max(stalls)


def measured_import(folder):
    """Import in a process of its own, whose memory is watched from here. Return its CPU time too."""
    before, peak = children_cpu(), 0
    with subprocess.Popen([sys.executable, "-m", __name__, folder], stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            peak = max(peak, memory_of(process.pid))
            time.sleep(0.1)
        return *map(float, process.stdout.read().split()), peak, children_cpu() - before


def import_results(scratch):
    (short, _, _, short_cpu), (long, stall, peak, long_cpu) = (
        measured_import(write_career(scratch / f"{games}", games)) for games in (FEW, MANY)
    )
    ratio = (long / MANY) / (short / FEW)
    figure = f"{ms(long)} against {ms(short)}: {ratio:.2f}× for each"
    figure += f", or {(long_cpu / MANY) / (short_cpu / FEW):.2f}× in CPU time" if short_cpu else ""
    yield Result(f"Import {MANY:,} replays against {FEW:,}", figure, "linear, within 20 %", ratio <= 1.2)
    figure, met = (f"{peak / 1e6:.0f} MB", peak < MOST_BYTES) if peak else ("measured only on Linux", None)
    yield Result("The window and all its processes meanwhile", figure, "under 300 MB", met)
    yield Result("The window's longest stall meanwhile", ms(stall), "under 100 ms", stall < LONGEST_STALL_S)


def run():
    if not find_spec("ms_toollib"):
        yield Result("Binary replays", "ms_toollib is not installed")
        return
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if DATA.is_dir():
            yield from reading_results("real replays", copy_community(scratch / "real"), scratch)
        made = write_career(scratch / "made", READ)
        yield from reading_results("generated replays", made, scratch)
        yield bad_file_result(made)
        yield from import_results(scratch)


if __name__ == "__main__":
    print(*import_in_window(Path(sys.argv[1])))
