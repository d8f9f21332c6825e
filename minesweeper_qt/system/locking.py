"""Locking an open file. The system drops the lock when the process ends, however it ends.

Neither function waits. Each raises one of HELD if another has the lock, and some other OSError if the
drive has no locks.
"""

import sys

HELD = BlockingIOError, PermissionError

if sys.platform == "win32":
    import msvcrt

    def lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    lock_as_sqlite_does = lock

else:
    import fcntl

    def lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def lock_as_sqlite_does(descriptor: int) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
