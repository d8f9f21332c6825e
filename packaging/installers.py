"""The steps of a build: the icons, one frozen folder, and the installers that are made from it."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import linux
import macos
import windows
import wine
from environment import BUILDING, PACKAGING, Environment
from project import DIST, FROZEN, NAME, PROGRAM, empty_folder
from system import ensure_debian_packages, ensure_qt_libraries, say

_SPEC = PACKAGING / f"{PROGRAM}.spec"
_PYINSTALLER = "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Build the installers for this system into dist/.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--folder", action="store_true", help="stop at the frozen folder, in build/frozen")
    choice.add_argument("--wine", action="store_true", help="on Linux, build the Windows installer instead")
    options = parser.parse_args(argv)
    if options.wine:
        made = [build_under_wine()]
    elif options.folder:
        made = [freeze()]
    else:
        made = build()
    for path in made:
        print(f"{path} ({path.stat().st_size / 1e6:.1f} MB)" if path.is_file() else path)
    return 0


def build() -> list[Path]:
    folder = freeze()
    say("Packing")
    if sys.platform == "win32":
        made = [windows.installer(folder)]
    elif sys.platform == "darwin":
        made = [macos.disk_image(folder.with_name(f"{NAME}.app"))]
    elif shutil.which("apt-get"):
        made = [linux.deb(folder), linux.tarball(folder)]
    else:
        made = [linux.tarball(folder)]
    return made


def freeze() -> Path:
    """Make the folder that holds both programs and all that they need."""
    environment = _prepare()
    if sys.platform == "linux" and shutil.which("apt-get"):
        shared_python = [f"libpython3.{sys.version_info.minor}"] if sys.base_prefix == "/usr" else []
        ensure_debian_packages("binutils", "patchelf", "xz-utils", *shared_python)
    elif sys.platform == "linux" and not all(map(shutil.which, ["objdump", "strip", "patchelf", "xz"])):
        sys.exit("Install binutils, patchelf and xz with your package manager, and run this again.")
    say("Freezing")
    work = empty_folder(FROZEN.parent) / "work"
    _python(environment, *_PYINSTALLER, "--distpath", FROZEN.parent, "--workpath", work, _SPEC)
    if sys.platform == "linux":
        linux.tidy(FROZEN)
    return FROZEN


def build_under_wine() -> Path:
    """Make the Windows installer on Linux."""
    environment = _prepare()
    target = empty_folder(wine.FOLDER / "frozen")
    folders = "--distpath", wine.windows_path(target), "--workpath", wine.windows_path(target / "work")
    with wine.session():
        python = wine.prepare_python(environment, "build", BUILDING)
        say("Freezing under Wine")
        wine.run_python(python, *_PYINSTALLER, *folders, wine.windows_path(_SPEC))
    say("Packing")
    return windows.installer(target / PROGRAM)


def _prepare() -> Environment:
    environment = Environment()
    environment.prepare(BUILDING)
    ensure_qt_libraries(on_screen=True)
    DIST.mkdir(exist_ok=True)
    _python(environment, PACKAGING / "icons.py")
    return environment


def _python(environment: Environment, *arguments: str | Path) -> None:
    if subprocess.call([environment.python, *arguments], env=environment.variables()):
        sys.exit("The build failed, for the reason above.")
