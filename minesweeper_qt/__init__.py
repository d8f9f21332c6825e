"""Minesweeper Qt: a desktop Minesweeper built as State, Engine and View."""

__all__ = ["__version__"]

__version__ = "1.1.0"
