"""Linux's system packages: installed where we have the right to, and otherwise asked for by name."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple


class Library(NamedTuple):
    file: str
    debian: str
    arch: str


CORE = (
    Library("libGL.so.1", "libgl1", "libglvnd"),
    Library("libEGL.so.1", "libegl1", "libglvnd"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
X11 = (
    Library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
WAYLAND = (
    Library("libwayland-client.so.0", "libwayland-client0", "wayland"),
    Library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
)
SOUND = (
    Library("libpulse.so.0", "libpulse0", "libpulse"),
    Library("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
    Library("libva.so.2", "libva2", "libva"),
    Library("libva-drm.so.2", "libva-drm2", "libva"),
)

_APT = "apt-get", "install", "-y", "--no-install-recommends"
_INSTALLERS = _APT, ("dnf", "install", "-y"), ("zypper", "install", "-y"), ("pacman", "-S", "--noconfirm")


def say(message: str) -> None:
    """Report progress, apart from the output of the command that is being set up."""
    print(message, file=sys.stderr, flush=True)


def ensure_qt_libraries(on_screen: bool) -> None:
    """See to the libraries that Qt's wheels link to. Without those for sound, the game is only silent."""
    if sys.platform != "linux":
        return
    screen = WAYLAND if os.environ.get("WAYLAND_DISPLAY") else X11
    needed = (*CORE, *screen) if on_screen else CORE
    if not _missing((*needed, *SOUND)):
        return
    missing = _missing((*CORE, *X11, *WAYLAND, *SOUND))
    command = install_command(missing)
    if command is not None and _run_as_root(command):
        return
    names = ", ".join(library.file for library in missing)
    advice = _advice(command) if command else "Install them with your package manager."
    if _missing(needed):
        sys.exit(f"Qt needs system libraries that are missing: {names}.\n{advice}")
    say(f"There will be no sound, because system libraries are missing: {names}.\n{advice}")


def install_command(libraries: Sequence[Library]) -> list[str] | None:
    """Return the command that installs libraries here, or None if the package manager is unknown."""
    for installer in _INSTALLERS:
        if shutil.which(installer[0]):
            packages = {_package(library, installer[0]) for library in libraries}
            return [*installer, *sorted(packages)]
    return None


def install_venv_module() -> None:
    """Debian and its relatives ship that part of the standard library apart."""
    problem = "This Python lacks its venv or ensurepip module."
    if not shutil.which("apt-get") or sys.base_prefix != "/usr":
        sys.exit(f"{problem} Install a complete Python, and run this command with it.")
    command = [*_APT, f"python3.{sys.version_info.minor}-venv"]
    if not _run_as_root(command):
        sys.exit(f"{problem}\n{_advice(command)}")


def ensure_debian_packages(*names: str) -> None:
    """Install the tools of a build or a check, on Debian and its relatives."""
    if not shutil.which("apt-get"):
        sys.exit(f"This needs Debian or a relative, with these packages: {', '.join(names)}.")
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *names]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    missing = [name for name in names if f"installed {name}" not in states]
    if missing and not _run_as_root([*_APT, *missing]):
        sys.exit(f"Some system packages are missing.\n{_advice([*_APT, *missing])}")


def _package(library: Library, manager: str) -> str:
    by_file = f"{library.file}()(64bit)"  # RPM finds a package from a library that it provides
    return {"apt-get": library.debian, "pacman": library.arch}.get(manager, by_file)


def _missing(libraries: Sequence[Library]) -> list[Library]:
    return [library for library in libraries if not _loads(library.file)]


def _loads(file: str) -> bool:
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def _advice(command: list[str]) -> str:
    refresh = "sudo apt-get update && " if command[0] == "apt-get" else ""
    return f"Run this, and then try again:\n\n    {refresh}sudo {shlex.join(command)}\n"


def _run_as_root(command: list[str]) -> bool:
    """Run a package manager if that needs no password, and return whether it succeeded."""
    if sys.platform != "win32" and os.geteuid() == 0:
        prefix = []
    elif shutil.which("sudo") and not subprocess.call(["sudo", "-n", "true"], stderr=subprocess.DEVNULL):
        prefix = ["sudo", "-n"]
    else:
        return False
    say(f"Running: {shlex.join(command)}")
    prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
    if command[0] == "apt-get":
        subprocess.call([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr)
    return subprocess.call([*prefix, *command], stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
