"""A private X11 desktop, on which a check sees and touches a built program as a player would."""

import os
import re
import shutil
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from project import BUILD
from system import ensure_debian_packages

_T = TypeVar("_T")
_PATIENCE_S = 60
_DISPLAYS = range(64, 90)


class CheckError(Exception):
    """Something that should have been so is not."""


def expect(condition: object, what: str) -> None:
    if not condition:
        raise CheckError(f"Expected {what}.")


def wait_for(probe: Callable[[], _T | None], what: str) -> _T:
    deadline = time.monotonic() + _PATIENCE_S
    while not (found := probe()):
        expect(time.monotonic() < deadline, f"{what} within {_PATIENCE_S} seconds")
        time.sleep(0.05)
    return found


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True)
class Screenshot:
    rows: list[bytes]  # four bytes a pixel: blue, green, red, and zero

    def find(self, colour: str, within: Box, tolerance: int = 0) -> Box | None:
        """Return the smallest box around the runs of a colour. Stray pixels at smooth edges do not count."""
        channels = bytes.fromhex(colour.removeprefix("#"))[::-1]
        pixel = b"".join(
            rb"[\x%02x-\x%02x]" % (max(c - tolerance, 0), min(c + tolerance, 255)) for c in channels
        )
        run = re.compile(rb"(?:%b\0){3,}" % pixel)
        runs = [
            Box(found.start() // 4, y, found.end() // 4, y + 1)
            for y in range(within.top, within.bottom)
            if tolerance or channels in self.rows[y]  # which is far quicker than the search
            for found in run.finditer(self.rows[y], 4 * within.left, 4 * within.right)
        ]
        if not runs:
            return None
        return Box(
            min(box.left for box in runs), runs[0].top, max(box.right for box in runs), runs[-1].bottom
        )


class Desktop:
    SCREEN = Box(0, 0, 1400, 1000)

    def __init__(self, folder: Path, services: ExitStack) -> None:
        self.folder = folder
        self.screen_file = folder / "Xvfb_screen0"  # the live screen, in the format of xwd
        self._services = services
        # Nothing else is inherited, so a program cannot lean on this Python or reach the user's session.
        self.variables = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/pulse.socket",
        }
        self.variables["DISPLAY"] = self._start_screen()
        self.start("openbox")
        wait_for(lambda: self.xdotool("get_num_desktops"), "the window manager to start")

    def _start_screen(self) -> str:
        """Take the first free display. Xvfb prints its number once it is ready, or ends if it is taken."""
        screen = "-screen", "0", f"{self.SCREEN.right}x{self.SCREEN.bottom}x24", "-fbdir", self.folder
        for number in _DISPLAYS:
            options = f":{number}", "-displayfd", "1", "-noreset", "-nocursor"
            server = self.start("Xvfb", *options, *screen, stdout=subprocess.PIPE)
            if server.stdout and server.stdout.readline():
                return f":{number}"
        raise CheckError("Xvfb does not start.")

    def start(self, *command: str | Path, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        """Run a service for as long as the desktop lasts."""
        nothing = subprocess.DEVNULL
        service = subprocess.Popen(command, env=self.variables, stdin=nothing, stdout=stdout, stderr=nothing)
        self._services.enter_context(service)
        self._services.callback(service.terminate)
        return service

    def output(self, *command: str | Path) -> str:
        done = subprocess.run(command, env=self.variables, capture_output=True, timeout=120, check=False)
        return done.stdout.decode(errors="replace").strip()

    def xdotool(self, *arguments: object) -> str:
        return self.output("xdotool", *map(str, arguments))

    def title(self) -> str:
        """Return the title of the window that has the keyboard."""
        return self.xdotool("getactivewindow", "getwindowname")

    def screenshot(self) -> Screenshot:
        dump = bytearray(self.screen_file.read_bytes())
        header = struct.unpack_from(">25I", dump)
        start, height, stride = header[0] + 12 * header[19], header[5], header[12]
        dump[start + 3 :: 4] = bytes(height * stride // 4)
        return Screenshot([bytes(dump[at : at + stride]) for at in range(start, len(dump), stride)])

    def keep_screen(self, name: str) -> Path:
        """Save the screen for a person to look at."""
        (BUILD / "screens").mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(self.screen_file, BUILD / "screens" / f"{name}.xwd"))


@contextmanager
def private_desktop() -> Iterator[Desktop]:
    ensure_debian_packages("xvfb", "xdotool", "openbox", "fonts-noto-cjk")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as services:
        yield Desktop(Path(folder), services)


def run_checks(subject: _T, *checks: Callable[[_T], None]) -> int:
    """Run every check, print how each went, and return an exit status."""
    failures = 0
    for check in checks:
        name = check.__name__.replace("_", " ")
        try:
            check(subject)
        except (CheckError, subprocess.SubprocessError) as error:
            failures += 1
            print(f"FAILED  {name}: {error}", *getattr(error, "__notes__", ()), sep="\n", flush=True)
        else:
            print(f"ok      {name}", flush=True)
    print(f"{len(checks) - failures} passed, {failures} failed")
    return 1 if failures else 0
