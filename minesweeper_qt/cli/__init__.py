"""The console commands. Each is a module of this package with a `register` function."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from multiprocessing import freeze_support
from pkgutil import iter_modules

from minesweeper_qt import __version__
from minesweeper_qt.streams import checked_output, replace_closed_streams
from minesweeper_qt.system.scratch import sweep

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    freeze_support()
    replace_closed_streams()
    parser = argparse.ArgumentParser(prog="minesweeper-qt-cli", description="Minesweeper Qt's console tools.")
    parser.add_argument("--version", action="version", version=f"Minesweeper Qt {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}").register(commands)
    try:
        with checked_output(parser.prog):
            args = parser.parse_args(argv)
            sweep()
            status: int = args.run(args)
    except KeyboardInterrupt:
        return 130
    return status
