"""Orca on a private desktop, with its default settings, and what its debug log says that it spoke."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Desktop, expect, wait_for
from system import ensure_debian_packages

_PATIENCE_S = 15
_QUIET_S = 0.6  # longer than the game holds back a second text
# The echo of a typed key has a space before its voice's braces, and is left out.
_SPOKEN = re.compile(r" - SPEECH OUTPUT: '((?:.|\n {18})*?)'(?: voice=\w+)?(?:\{|None$)", re.MULTILINE)
_UNBUFFER = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"


class SpeechLog:
    def __init__(self, file: Path) -> None:
        self.file, self._read = file, 0  # in bytes, since the log grows by megabytes a minute

    def listen(self, is_enough: Callable[[list[str]], object] = bool) -> list[str]:
        """Wait for enough utterances and then for quiet, and return all since the last call."""
        deadline = time.monotonic() + _PATIENCE_S
        while not is_enough(heard := self.unread()) and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(_QUIET_S)
        while heard != (heard := _utterances(lines := self._unread_lines())):
            time.sleep(_QUIET_S)
        self._read += len(lines)
        return heard

    def unread(self) -> list[str]:
        return _utterances(self._unread_lines())

    def _unread_lines(self) -> bytes:
        with self.file.open("rb") as log:
            log.seek(self._read)
            return log.read().rpartition(b"\n")[0]


def _utterances(lines: bytes) -> list[str]:
    """Return each on one line, and without the full stop that Orca adds to some."""
    spoken = _SPOKEN.findall(lines.decode(errors="replace"))
    return [" ".join(text.split()).removesuffix(".") for text in spoken]


@contextmanager
def running_orca(desktop: Desktop) -> Iterator[SpeechLog]:
    ensure_debian_packages("orca", "dbus", "at-spi2-core", "procps")
    bus, preferences = desktop.folder / "dbus.socket", desktop.folder / "orca"
    # The log needs no synthesiser, and one that Orca started would outlive the desktop.
    desktop.variables |= {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}", "SPEECHD_CMD": "/bin/false"}
    desktop.start("dbus-daemon", "--session", f"--address=unix:path={bus}")
    wait_for(bus.exists, "D-Bus to start")
    preferences.mkdir()
    (preferences / "orca-customizations.py").write_text(_UNBUFFER)
    log = SpeechLog(desktop.folder / "orca.log")
    log.file.touch()
    # Braille is off, or Orca would write to a real display of this machine.
    orca = desktop.start(
        "orca", "--user-prefs", preferences, "--disable", "braille", "--debug-file", log.file
    )
    try:
        wait_for(lambda: log.unread() or orca.poll() is not None, "Orca to start")
        expect(orca.poll() is None, "Orca to start, which it refuses while this user runs another")
        log.listen()
        yield log
    finally:
        orca.kill()  # while idle, it does not notice a gentler signal
