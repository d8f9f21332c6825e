"""Minesweeper Qt: a desktop Minesweeper built as State, Engine and View."""

import logging

__all__ = ["__version__"]

__version__ = "1.2.0"

logging.getLogger(__name__).addHandler(logging.NullHandler())  # the window adds the file of errors
