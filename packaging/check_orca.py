"""Play the checkout beside a real Orca, and hold each step to what Orca's own log says that it spoke.

    python3 packaging/check_orca.py [--python PYTHON] [SCREEN ...]

Without `--python`, the game runs in `.venv`, which is set up if need be. Without a screen, all are visited.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from desktop import private_desktop, run_checks
from environment import PLAYING, Environment
from orca_listener import Listener
from orca_log import running_orca
from orca_screens import SCREENS
from system import ensure_qt_libraries


def _check_of(name: str) -> Callable[[Listener], None]:
    def check(listener: Listener) -> None:
        listener.visit(SCREENS[name])

    check.__name__ = name
    return check


def main() -> int:
    parser = argparse.ArgumentParser(description="Check what Orca says while the game is played.")
    parser.add_argument("--python", type=Path, help="a Python that has the game's packages")
    parser.add_argument("screens", nargs="*", metavar="SCREEN", help=f"any of: {', '.join(SCREENS)}")
    options = parser.parse_args()
    if unknown := [name for name in options.screens if name not in SCREENS]:
        parser.error(f"no screen is called {unknown[0]}; choose from {', '.join(SCREENS)}")
    ensure_qt_libraries(on_screen=True)
    if (python := options.python) is None:
        environment = Environment()
        environment.prepare(PLAYING)
        python = environment.python
    with private_desktop() as desktop, running_orca(desktop) as log:
        listener = Listener(desktop, log, python.absolute())
        status = run_checks(listener, *map(_check_of, options.screens or SCREENS))
    print(f"{listener.steps} steps were spoken as expected")
    return status


if __name__ == "__main__":
    sys.exit(main())
