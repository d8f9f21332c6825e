"""Putting commits on the disk soon after they are made, so that a power cut loses few and no move waits.

A commit is safe once the write-ahead log is synced. SQLite locks only the database and its `-shm` file, so
opening and closing the log drops no lock. A checkpoint would not do: the write after it waits for the disk.
"""

from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from ..files import sync_file

_DELAY_S = 1.0  # the commits of this long share one sync


class LogSync:
    def __init__(self, library: Path) -> None:
        self._log = Path(f"{library.resolve()}-wal")  # SQLite keeps it beside the target of a link
        self._written, self._closing = Event(), Event()
        self._thread = Thread(target=self._run, name="log sync", daemon=True)
        with suppress(RuntimeError):  # with no memory for a thread, the checkpoint after each game must do
            self._thread.start()

    def note_write(self) -> None:
        self._written.set()

    def close(self) -> None:
        """Sync what is left and let go of the log, which Windows will not remove or rename while open."""
        self._closing.set()
        is_behind = self._written.is_set()
        self._written.set()
        if self._thread.is_alive():
            self._thread.join()
        if is_behind:
            self._sync()

    def _run(self) -> None:
        while not self._closing.is_set():
            self._written.wait()
            if not self._closing.wait(_DELAY_S):
                self._written.clear()
                self._sync()

    def _sync(self) -> None:
        with suppress(OSError):  # SQLite's own next write or checkpoint reports a failing disk
            sync_file(self._log)
