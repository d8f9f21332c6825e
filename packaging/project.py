"""The names, the version and the folders that every build shares."""

import runpy
import shutil
from pathlib import Path
from string import Template

from environment import PACKAGING, ROOT

NAME = "Minesweeper Qt"
PROGRAM = "minesweeper-qt"
CONSOLE_PROGRAM = "minesweeper-qt-cli"
AUTHORS = "The Minesweeper Qt contributors"
VERSION: str = runpy.run_path(str(ROOT / "minesweeper_qt" / "__init__.py"))["__version__"]

# AppStream and macOS insist on a reversed domain. The project has none, so this is a reserved example.
APP_ID = "org.example.minesweeper_qt"
SAVE_TYPE = "application/x-minesweeper-qt-save"

MAX_INSTALLER_BYTES = 40_000_000

BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
FROZEN = BUILD / "frozen" / PROGRAM


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def filled(template: str, **fields: object) -> str:
    """Return a file of `packaging/` with its `$fields` filled in."""
    shared = {"version": VERSION, "authors": AUTHORS, "app_id": APP_ID, "save_type": SAVE_TYPE}
    return Template((PACKAGING / template).read_text("utf-8")).substitute(shared | fields)
