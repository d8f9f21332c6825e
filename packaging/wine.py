"""A Windows Python under Wine, kept in `build/wine`, for making the Windows installer on Linux."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import BUILDING, PACKAGING, Environment
from project import BUILD, empty_folder
from system import ensure_debian_packages, say

FOLDER = BUILD / "wine"
PREFIX = FOLDER / "prefix"
PYTHON = FOLDER / "python" / "python.exe"
VARIABLES = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Switched off: what would open a dialog, change the user's menus, or complain of having no sound card.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv=",
    "LANG": "C.UTF-8",
}
_PYTHON_VERSION = "3.11"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def run(*command: str | Path, check: bool = True, **extra_variables: str) -> str:
    """Run a Windows program and return its output. Python there can write to a pipe, but not to a file."""
    done = subprocess.run(
        ["wine", *command],
        env=os.environ | VARIABLES | extra_variables,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=900,
        check=False,
    )
    output = done.stdout.decode(errors="replace")
    if check and done.returncode:
        sys.exit(f"{output}\n{command[0]} failed under Wine, with status {done.returncode}.")
    return output


def run_python(*arguments: str | Path) -> str:
    return run(PYTHON, *arguments, WINEPATH=windows_path(PYTHON.parent / "Library" / "bin"))


@contextmanager
def session(display: str = "") -> Iterator[None]:
    """Keep Wine running. Its services would otherwise start with each program, and hold its pipes open."""

    def quietly(*command: str) -> None:
        nothing, variables = subprocess.DEVNULL, os.environ | VARIABLES | {"DISPLAY": display}
        subprocess.call(command, env=variables, stdin=nothing, stdout=nothing, stderr=nothing)

    ensure_debian_packages("wine", "wine64", "nsis", "binutils")
    PREFIX.mkdir(parents=True, exist_ok=True)
    quietly("wineserver", "--persistent")
    try:
        quietly("wineboot")
        quietly("wine", "winecfg", "-v", "win10")
        _supply_missing_library()
        yield
    finally:
        quietly("wineserver", "--kill")  # only the server of this prefix
        quietly("wineserver", "--wait")


def prepare_python(environment: Environment) -> None:
    """Install Python and the pinned packages, unless they are there as the lists now stand."""
    pins = [f"{name}=={version}" for name, version in environment.versions([*BUILDING, "wine"]).items()]
    wanted, installed = "\n".join(pins), PYTHON.with_name("pins.txt")
    if installed.exists() and installed.read_text("utf-8") == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("The Windows Python comes from conda-forge. Install micromamba, and run this again.")
    say(f"Setting up a Windows Python in {PYTHON.parent}")
    empty_folder(PYTHON.parent).rmdir()
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", str(PYTHON.parent), f"python={_PYTHON_VERSION}"], check=True)
    shutil.rmtree(PYTHON.with_name("lib"), ignore_errors=True)  # a stray, which Wine could take for Lib
    pip = [str(environment.python), "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    windows = ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"]
    target = ["--target", str(PYTHON.parent / "Lib" / "site-packages")]
    subprocess.run([*pip, *windows, *target, *pins], check=True)
    installed.write_text(wanted, "utf-8")


def _supply_missing_library() -> None:
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = PACKAGING / "windows" / "bcryptprimitives.def"
        subprocess.run(
            ["ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports], check=True
        )
