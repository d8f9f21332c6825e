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


def require_python() -> None:
    """Stop on an old Python. This file keeps to syntax that any Python 3 reads, so that it can say so."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Minesweeper Qt needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ". "
            "Install a newer one, and run this command with it."
        )


if __name__ == "__main__":
    require_python()
    from commands import main

    sys.exit(main(sys.argv[1:], usage=__doc__))
