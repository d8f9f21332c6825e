"""Set up all that is needed, on a machine that has only Python, and then run one command.

    python3 packaging/bootstrap.py play [ARGUMENT ...]         the game
    python3 packaging/bootstrap.py cli [ARGUMENT ...]          its console tools
    python3 packaging/bootstrap.py test [ARGUMENT ...]         pytest
    python3 packaging/bootstrap.py check                       ruff, mypy and import-linter
    python3 packaging/bootstrap.py bench [NAME ...]            the benchmarks
    python3 packaging/bootstrap.py run SCRIPT [ARGUMENT ...]   any script, with the development packages

Packages go into .venv, at the versions in packaging/pins.
"""

import sys

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)  # the pinned PySide6 refuses any later one


def require_python() -> None:
    """Stop on an unfit Python. This file keeps to syntax that any Python 3 reads, so that it can say so."""
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        sys.exit(
            "Minesweeper Qt needs Python 3.11 to 3.15, and this is Python " + sys.version.split()[0] + ". "
            "Install one of those, and run this command with it."
        )


if __name__ == "__main__":
    require_python()
    from commands import main

    sys.exit(main(sys.argv[1:], usage=__doc__))
