"""One folder with both programs, for every system. `build.py` draws the icons first, and then runs this."""

import os
import platform
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from environment import PACKAGING, ROOT
from macos import INFO_PLIST, STRICT_SIGNING, minimum_version
from project import APP_ID, CONSOLE_PROGRAM, ICONS, NAME, PROGRAM, VERSION
from pruning import excluded_modules, is_wanted
from windows import version_resource

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
GAME = ROOT / "minesweeper_qt" / "__main__.py"
CONSOLE = PACKAGING / "frozen" / "console.py"
WINE_HOOK = PACKAGING / "frozen" / "wine_hook.py"

analysis = Analysis(
    [str(GAME), str(CONSOLE)],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "minesweeper_qt/_resources")],
    # Much is imported late or by name. chardet's compiled modules import each other unseen.
    hiddenimports=collect_submodules("minesweeper_qt") + collect_submodules("chardet"),
    runtime_hooks=[str(WINE_HOOK)] if WINDOWS else [],
    excludes=excluded_modules(),
)
modules = PYZ(analysis.pure)


def program(name, console, without):
    return EXE(
        modules,
        [script for script in analysis.scripts if Path(script[1]) not in without],
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,
        icon=str(ICONS / "app.ico") if WINDOWS else None,
        version=version_resource(name, Path(workpath)) if WINDOWS else None,
    )


folder = COLLECT(
    # A macOS bundle starts the first program, and is kept out of the Dock if the last has a console.
    program(PROGRAM, console=False, without=[CONSOLE]),
    program(CONSOLE_PROGRAM, console=not MACOS, without=[GAME, WINE_HOOK]),
    [entry for entry in analysis.binaries + analysis.datas if is_wanted(*entry)],
    name=PROGRAM,
    upx=False,
)

if MACOS:
    os.environ.update(STRICT_SIGNING)
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "app.icns"),
        bundle_identifier=APP_ID.replace("_", "-"),
        version=VERSION,
        info_plist=INFO_PLIST | {"LSMinimumSystemVersion": minimum_version(folder.toc, platform.machine())},
    )
