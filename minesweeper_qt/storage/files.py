"""Reading and writing whole files, so that a failure names its cause and loses nothing."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from itertools import count
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.system.scratch import draft_beside


class FileFault(Enum):
    MISSING = phrase("Problem", "There is no such file or folder.")
    NOT_A_FILE = phrase("Problem", "It is a folder or a device, not a file.")
    TOO_LARGE = phrase("Problem", "The file is too large: the limit is {limit:g} MiB.")
    DISK_FULL = phrase("Problem", "The disk is full.")
    DENIED = phrase("Problem", "Permission was denied, or the folder is read-only.")
    IN_USE = phrase("Problem", "The file is open in another program. Close it there, and try again.")
    TOO_LONG = phrase("Problem", "The path, or a name in it, is too long.")
    MEMORY = phrase("Problem", "There is not enough memory for it.")
    OTHER = phrase("Problem", "The system reported: {message}.")


_FAULTS = {
    errno.ENOENT: FileFault.MISSING,
    errno.ENOTDIR: FileFault.MISSING,
    errno.EISDIR: FileFault.NOT_A_FILE,
    errno.ENOSPC: FileFault.DISK_FULL,
    errno.EDQUOT: FileFault.DISK_FULL,
    errno.EACCES: FileFault.DENIED,
    errno.EPERM: FileFault.DENIED,
    errno.EROFS: FileFault.DENIED,
    errno.EBUSY: FileFault.IN_USE,
    errno.ETXTBSY: FileFault.IN_USE,
    errno.ENAMETOOLONG: FileFault.TOO_LONG,
}

if sys.platform == "win32":
    _SHARING_VIOLATION, _FILENAME_EXCED_RANGE = 32, 206
    _LONGEST_NAME, _LONGEST_PATH, _LONGEST_EXTENDED_PATH = 255, 259, 32_766

    def _fault_of(error: OSError) -> FileFault:
        """Windows calls a file that is open elsewhere forbidden, and a long path missing or invalid."""
        paths = [Path(name).absolute() for name in (error.filename, error.filename2) if name]
        if error.errno == errno.EACCES and any(map(_is_open_elsewhere, paths)):
            return FileFault.IN_USE
        is_unfound = error.errno in (errno.ENOENT, errno.EINVAL)
        if error.winerror == _FILENAME_EXCED_RANGE or (is_unfound and any(map(_is_too_long, paths))):
            return FileFault.TOO_LONG
        return _FAULTS.get(error.errno or 0, FileFault.OTHER)

    def _is_open_elsewhere(path: Path) -> bool:
        try:
            path.rename(path)  # it changes nothing, and unlike `open` it reports Windows' own code
        except OSError as error:
            return error.winerror == _SHARING_VIOLATION and path.is_file()
        return False

    def _is_too_long(path: Path) -> bool:
        import ctypes

        are_long_paths_on = getattr(ctypes.windll.ntdll, "RtlAreLongPathsEnabled", lambda: 0)() & 0xFF
        is_extended = are_long_paths_on or path.drive.startswith("\\\\?")
        longest = _LONGEST_EXTENDED_PATH if is_extended else _LONGEST_PATH
        return len(str(path)) > longest or any(len(name) > _LONGEST_NAME for name in path.parts)

else:

    def _fault_of(error: OSError) -> FileFault:
        return _FAULTS.get(error.errno or 0, FileFault.OTHER)


def file_problem(error: OSError) -> ProblemError:
    return ProblemError(_fault_of(error), message=error.strerror or str(error))


@contextmanager
def explained() -> Iterator[None]:
    """Turn an OSError into a ProblemError."""
    try:
        yield
    except OSError as error:
        raise file_problem(error) from error


def read_limited(path: Path, limit: int) -> bytes:
    """Return a file's contents, refusing without reading it one of more than `limit` bytes."""
    with explained():
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ProblemError(FileFault.NOT_A_FILE)
        if status.st_size > limit:
            raise ProblemError(FileFault.TOO_LARGE, limit=limit / 2**20)
        return path.read_bytes()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a new file's path, to be filled. It takes the place of `path` only once it is whole on disk."""
    with explained():
        path = Path(os.path.realpath(path))  # write through a link, and not over it
        with draft_beside(path) as draft:
            yield draft
            sync_file(draft)
            with suppress(OSError):  # there may be no old file, or no modes on this drive
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            draft.replace(path)
            _sync_folder(path.parent)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, and return its new path."""
    aside = aside_name(path)
    rename(path, aside)
    return aside


def aside_name(path: Path) -> Path:
    """Return an unused name under which to keep a damaged file."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"{path.stem}-damaged-{stamp}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def rename(path: Path, target: Path, *companions: str) -> None:
    """Rename a file, with any files named after it by those suffixes."""
    with explained():
        for suffix in *companions, "":
            with suppress(FileNotFoundError):
                path.with_name(path.name + suffix).rename(target.with_name(target.name + suffix))
    _sync_folder(target.parent)


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:  # Windows syncs only a file that is open for writing
        _sync(file.fileno())


def _sync(descriptor: int) -> None:
    """Wait until a file is on the disk. On macOS, fsync leaves it in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # network drives do not have it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a rename last. Windows cannot open a folder, and some drives cannot sync one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
