"""Standard output and error, when they are closed, full, or no longer read."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from .storage.files import file_problem

_CLOSED = errno.EPIPE, errno.EBADF, errno.EINVAL  # the last is a closed pipe on Windows


@contextmanager
def checked_output(program: str) -> Iterator[None]:
    """Flush what the block prints. If it cannot be written, say why in one line and exit with status 1."""
    try:
        try:
            yield
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except OSError as error:
        cause = "It has been closed." if error.errno in _CLOSED else file_problem(error)
        _stop(f"{program}: Cannot write the output. {cause}")


def replace_closed_streams() -> None:
    """Python has None for a stream that was closed at launch. Make output fail, and errors go nowhere."""
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", closefd=False)
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", closefd=False)


def _stop(line: str) -> NoReturn:
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)
    for stream in filter(None, [sys.stdout, sys.stderr]):  # or Python would fail to flush them again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(1)
