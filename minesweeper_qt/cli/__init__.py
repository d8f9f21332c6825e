"""The console commands. Each is a module of this package with a `register` function."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from multiprocessing import freeze_support
from pkgutil import iter_modules

from .. import __version__

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    freeze_support()
    parser = argparse.ArgumentParser(prog="minesweeper-qt-cli", description="Minesweeper Qt's console tools.")
    parser.add_argument("--version", action="version", version=f"Minesweeper Qt {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}").register(commands)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
