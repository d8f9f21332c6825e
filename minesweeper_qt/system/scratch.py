"""Temporary folders and drafts, which the next launch or command removes if their process is killed.

Each has a ticket: a file in the system's temporary folder that its process keeps locked. A folder lies
beside its ticket, under the same name. A draft must lie beside the file that it will replace, so its ticket
holds its path. Nothing here needs the data folder, which may be read-only or full.
"""

import os
import re
import shutil
import sys
import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .locking import HELD, lock

_TICKET = r"minesweeper-qt-scratch-[0-9a-f]{12}\.lock"
_DRAFT = r"\.[0-9a-f]{12}\.tmp"
_ABANDONED_S = 24 * 60 * 60  # the age of a draft that nothing can still be writing


class Scratch:
    """A new folder that only this user can read. It lasts until it is closed or dropped."""

    def __init__(self) -> None:
        ticket, descriptor = _new_ticket()
        self.close = weakref.finalize(self, _remove, ticket, descriptor)
        self.path = ticket.with_suffix("")
        self.path.mkdir(0o700)

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Yield an unused name in the folder of an absolute path. A file left under that name is removed."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    with ExitStack() as stack:
        with suppress(OSError):  # a file must be saved even if the temporary folder takes nothing
            ticket, descriptor = _new_ticket()
            stack.callback(_remove, ticket, descriptor)
            os.write(descriptor, os.fsencode(draft))
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()


def sweep(*own_folders: Path) -> None:
    """Remove what dead processes have left, and never what a live one is using.

    A restart of the machine can take the tickets away, so old drafts in the game's `own_folders` go too.
    """
    for ticket in (ticket for folder in _temporary_folders() for ticket in _own_files(folder, _TICKET)):
        with suppress(OSError), ExitStack() as stack:
            stack.callback(os.close, descriptor := os.open(ticket, os.O_RDWR))
            lock(descriptor)  # on a drive without locks this fails too, since nobody can tell who lives
            stack.pop_all()
            _remove(ticket, descriptor)
    for draft in (draft for folder in own_folders for draft in _own_files(folder, _DRAFT)):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_S:
                draft.unlink()


def _new_ticket() -> tuple[Path, int]:
    while True:
        ticket = Path(tempfile.gettempdir(), f"minesweeper-qt-scratch-{os.urandom(6).hex()}.lock")
        descriptor = os.open(ticket, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            lock(descriptor)
            is_ours = ticket.exists()  # a sweep may have come by before it was locked
        except OSError as error:
            is_ours = not isinstance(error, HELD)
        if is_ours:
            return ticket, descriptor
        os.close(descriptor)


def _remove(ticket: Path, descriptor: int) -> None:
    """Remove what a locked ticket stands for. If any of that will not go yet, the ticket stays."""
    with suppress(OSError), open(descriptor, "rb") as file:
        file.seek(0)
        draft = Path(os.fsdecode(file.read()))
        if re.fullmatch(_DRAFT, draft.name) and os.path.lexists(draft):
            draft.unlink()
        if (folder := ticket.with_suffix("")).exists():
            shutil.rmtree(folder)
        if sys.platform == "win32":  # which removes no open file
            file.close()
        ticket.unlink()


def _temporary_folders() -> set[Path]:
    """Python passes over a temporary folder that is full, which is just the one that needs a sweep."""
    names = [os.environ.get(name) for name in ("TMPDIR", "TEMP", "TMP")]
    if not any(names):
        names = ["/tmp", "/var/tmp"]
    with suppress(OSError):
        names.append(tempfile.gettempdir())
    return {Path(name) for name in names if name}


def _own_files(folder: Path, pattern: str) -> Iterator[Path]:
    """Yield this user's plain files whose names match. A temporary folder can be everyone's."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                is_match = re.fullmatch(pattern, entry.name) and entry.is_file(follow_symlinks=False)
                if is_match and (sys.platform == "win32" or entry.stat().st_uid == os.getuid()):
                    yield Path(entry)
