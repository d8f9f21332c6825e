"""The Windows programs' version resource, and their NSIS installer."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from environment import PACKAGING
from project import AUTHORS, DIST, ICONS, PROGRAM, VERSION, filled

_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)


def version_resource(program: str, folder: Path) -> str:
    """Write what a program's Properties show, in PyInstaller's notation, and return the file's path."""
    file = folder / f"{program}-version.txt"
    file.write_text(filled("windows/version.txt", program=program, numbers=_NUMBERS), "utf-8")
    return str(file)


def installer(folder: Path) -> Path:
    setup = DIST / f"{PROGRAM}-{VERSION}-windows-x64-setup.exe"
    definitions = {
        "FOLDER": folder,
        "OUTPUT": setup,
        "ICON": ICONS / "app.ico",
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "AUTHORS": AUTHORS,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{n}={value}" for n, value in definitions.items())]
    subprocess.run([_makensis(), *options, PACKAGING / "windows" / "installer.nsi"], check=True)
    return setup


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found is None:
        sys.exit(
            "The installer is made with NSIS. Run this, and then try again:\n\n    winget install NSIS.NSIS"
        )
    return found
