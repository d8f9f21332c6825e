"""The macOS bundle's description, and the disk image that holds it."""

import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

from project import APP_ID, AUTHORS, BUILD, DIST, NAME, PROGRAM, SAVE_TYPE, VERSION, empty_folder
from system import say
from translations import languages

_SAVE_ID = f"{APP_ID.replace('_', '-')}.save"
_BUSY_PAUSES_S = 2, 5, 10, 20, 40  # while Spotlight or XProtect looks into the new volume

# Without these, PyInstaller only warns that codesign failed, and Apple silicon runs nothing unsigned.
STRICT_SIGNING = {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1"}

INFO_PLIST = {
    "CFBundleExecutable": PROGRAM,
    "CFBundleVersion": VERSION,
    # Without these, the system's own menus and dialogs stay in English.
    "CFBundleLocalizations": [code.replace("_", "-") for code in languages()],
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": f"© {AUTHORS}",
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} save",
            "CFBundleTypeIconFile": "app.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_ID],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_ID,
            "UTTypeDescription": f"{NAME} save",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["msqt"], "public.mime-type": SAVE_TYPE},
        }
    ],
}


def minimum_version(files: Iterable[tuple[str, str, str]], machine: str) -> str:
    """Return the oldest macOS that all the binaries in a table of contents of PyInstaller's are made for."""
    stamps = [
        stamp
        for destination, source, kind in files
        if kind in ("BINARY", "EXTENSION", "EXECUTABLE") and not _is_a_binding(destination)
        for stamp in _stamps(source, machine)
    ]
    if not stamps:
        sys.exit(f"No binary in the bundle says which macOS it needs on {machine}.")
    major, minor, patch = max(stamps).to_bytes(4, "big")[1:]
    return f"{major}.{minor}.{patch}".removesuffix(".0")


def _is_a_binding(destination: str) -> bool:
    """PySide's own binaries are stamped 26.0, though its wheels are tagged for macOS 14.

    The loader minds a missing symbol and not the stamp, so the workflow runs them on the oldest macOS it has.
    """
    folder = PurePosixPath(destination).parent
    return str(folder) in ("PySide6", "shiboken6")


def _stamps(file: str, machine: str) -> Iterator[int]:
    from macholib import mach_o  # late, since only the build's own environment has it
    from macholib.MachO import MachO

    for part in MachO(file, allow_unknown_load_commands=True).headers:
        if mach_o.CPU_TYPE_NAMES[part.header.cputype].lower() == machine:
            for load, command, _ in part.commands:
                if load.cmd == mach_o.LC_BUILD_VERSION:
                    yield int(command.minos)
                elif load.cmd == mach_o.LC_VERSION_MIN_MACOSX:
                    yield int(command.version)


def disk_image(app: Path) -> Path:
    """Put the bundle beside a link to Applications, to be dragged there."""
    contents = empty_folder(BUILD / "dmg")
    subprocess.run(["ditto", app, contents / app.name], check=True)  # it keeps links and signatures
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
    options = "-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"
    run_patiently(["hdiutil", "create", *options, "-srcfolder", contents, image])
    return image


def run_patiently(command: list[str | Path], sleep: Callable[[float], object] = time.sleep) -> None:
    """Run hdiutil, and again if it finds its volume busy. Any other failure ends the build at once."""
    for pause in *_BUSY_PAUSES_S, None:
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace", check=False)
        if done.returncode == 0:
            return
        if pause is None or "Resource busy" not in done.stderr:
            sys.exit(f"{done.stderr}The disk image could not be made, for the reason above.")
        say(f"{done.stderr}Trying again in {pause} seconds.")
        sleep(pause)
