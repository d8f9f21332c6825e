"""Which of the files that PyInstaller gathers go into a build. It takes far more of Qt than the game uses."""

import re
from importlib.metadata import packages_distributions
from pathlib import PurePosixPath

from environment import PLAYING, Environment
from translations import languages

# What the game never uses, but something that it does use would bring along.
_UNUSED_MODULES = (
    *("bz2", "_bz2", "lzma", "_lzma", "ssl", "_ssl", "_uuid", "curses", "readline", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest", "xmlrpc"),
    "PySide6.QtDBus",
    "PySide6.QtMultimediaWidgets",
)

# Multimedia links to Network and Concurrent, and on Linux Gui links to DBus. Test is for --self-check.
_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "Multimedia", "Network", "Concurrent", "DBus", "Test"),
    *("XcbQpa", "WaylandClient", "WlShellIntegration"),
}
_QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
    "imageformats": {"qsvg"},
    "iconengines": {"qsvgicon"},
    "multimedia": {"windowsmediaplugin", "darwinmediaplugin"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
}
_QT_TRANSLATIONS = {f"qtbase_{code}.qm" for code in languages()}
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?(\w+)(?:\.so[.\d]*|\.dll|\.framework)?")

# FFmpeg, software OpenGL, TLS, and the C runtime that Windows 10 has itself.
_UNUSED = re.compile(
    r"(lib)?(av(codec|format|util)|sw(resample|scale))[-.].*|opengl32sw\.dll|d3dcompiler.*|libssl.*"
    r"|api-ms-win-.*|ucrtbase\.dll",
    re.IGNORECASE,
)

# A Linux desktop's own graphics, font and sound libraries must be the ones in use, so few are carried:
# Python's, and small ones that Qt links to and that a desktop often lacks.
_CARRIED_ON_LINUX = re.compile(
    r"lib(python3[.\d]+t?|ffi|expat|mpdec|sqlite3|va|va-drm"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so[.\d]*"
)


def excluded_modules() -> list[str]:
    """Keep out the development packages too. tqdm, for one, would take pandas if it found it."""
    needed = Environment().versions(PLAYING)
    others = [
        module
        for module, packages in packages_distributions().items()
        if not any(package.lower().replace("_", "-") in needed for package in packages)
    ]
    return [*_UNUSED_MODULES, *others]


def is_wanted(destination: str, source: str, kind: str) -> bool:
    """Judge one entry of PyInstaller's table of contents. The source of a link is what it points to."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if kind == "SYMLINK":
        path = path.parent / source
    if path.parts[0] == "minesweeper_qt":
        return True
    if _UNUSED.fullmatch(path.name):
        return False
    if path.parts[0] == "PySide6":
        return _is_wanted_from_qt(path)
    if len(path.parts) == 1 and re.fullmatch(r"lib.+\.so[.\d]*", path.name):
        return bool(_CARRIED_ON_LINUX.fullmatch(path.name))
    return True


def _is_wanted_from_qt(path: PurePosixPath) -> bool:
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if "translations" in path.parts:
        return path.name in _QT_TRANSLATIONS
    name = next((part for part in path.parts if part.endswith(".framework")), path.name)
    if library := _QT_LIBRARY.fullmatch(name):
        return library[1] in _QT_LIBRARIES
    return not name.startswith("libQt6FFmpegStub")
