"""Windows Pythons under Wine, kept in `build/wine`, for building and testing for Windows on Linux."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from environment import PACKAGING, ROOT, Environment
from project import BUILD, empty_folder
from system import ensure_debian_packages, say

FOLDER = BUILD / "wine"
PREFIX = FOLDER / "prefix"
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


def run_python(python: Path, *arguments: str | Path) -> str:
    return run(python, *arguments, WINEPATH=_libraries_of(python))


def show_python(python: Path, *arguments: str) -> int:
    """Run Python in the checkout, copying its output from the pipe as it comes. Return its exit status."""
    with subprocess.Popen(
        ["wine", python, *arguments],
        cwd=ROOT,
        env=os.environ | VARIABLES | {"WINEPATH": _libraries_of(python)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        subprocess.call(["cat"], stdin=process.stdout)
    return process.returncode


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


def prepare_python(environment: Environment, purpose: str, lists: Sequence[str]) -> Path:
    """Return a Python that has the pinned lists as they now stand. Call it within a `session`."""
    python = FOLDER / f"python-{purpose}" / "python.exe"
    pins = [f"{name}=={version}" for name, version in environment.versions([*lists, "wine"]).items()]
    wanted, installed = "\n".join(pins), python.with_name("pins.txt")
    if installed.exists() and installed.read_text("utf-8") == wanted:
        return python
    if not shutil.which("micromamba"):
        sys.exit("The Windows Python comes from conda-forge. Install micromamba, and run this again.")
    say(f"Setting up a Windows Python in {python.parent}")
    empty_folder(python.parent).rmdir()
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", str(python.parent), f"python={_PYTHON_VERSION}"], check=True)
    shutil.rmtree(python.with_name("lib"), ignore_errors=True)  # a stray, which Wine could take for Lib
    wheels = empty_folder(FOLDER / "wheels")
    download = [
        str(environment.python),
        "-m",
        "pip",
        "download",
        "--quiet",
        "--no-deps",
        "--dest",
        str(wheels),
    ]
    windows = ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"]
    subprocess.run([*download, *windows, *pins], check=True)
    # Only a pip that runs on Windows gives the packages' commands their .exe files.
    run_python(python, "-m", "ensurepip")
    offline = "--no-index", "--no-deps", "--no-compile", "--find-links", windows_path(wheels)
    run_python(python, "-m", "pip", "--isolated", "install", *offline, *pins)
    shutil.rmtree(wheels)
    installed.write_text(wanted, "utf-8")
    return python


def install_fonts() -> None:
    """Fill Windows' font folder, which Wine leaves empty. These have the same widths as Arial."""
    ensure_debian_packages("fonts-liberation")
    for font in Path("/usr/share/fonts/truetype/liberation").glob("LiberationSans-*.ttf"):
        shutil.copy(font, PREFIX / "drive_c" / "windows" / "Fonts")


def _libraries_of(python: Path) -> str:
    return windows_path(python.parent / "Library" / "bin")


def _supply_missing_library() -> None:
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = PACKAGING / "windows" / "bcryptprimitives.def"
        subprocess.run(
            ["ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports], check=True
        )
