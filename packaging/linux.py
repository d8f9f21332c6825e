"""The Debian package and the portable archive, both made from the same frozen folder."""

import gzip
import os
import platform
import shutil
import subprocess
import sys
import time
from email.utils import formatdate
from hashlib import md5
from pathlib import Path
from textwrap import indent

from environment import ROOT
from project import APP_ID, BUILD, CONSOLE_PROGRAM, DIST, ICONS, PROGRAM, VERSION, empty_folder, filled
from system import ensure_debian_packages

_ICON_SIDES = 16, 24, 32, 48, 64, 128, 256
_PYTHONS_OWN = "libpython", "libmpdec"
_OPTIONAL_PLUGIN = "libqgtk3.so"  # Qt passes over it where there is no GTK


def tidy(folder: Path) -> None:
    """Rid Python's libraries of debugging symbols and the build machine's paths. Qt's stay as they came."""
    for file in _files(folder):
        is_program = file.parent == folder
        is_qts = bool({"PySide6", "shiboken6"} & set(file.relative_to(folder).parts))
        if _is_elf(file) and not is_program and not is_qts:
            _output("strip", "--strip-unneeded", file)
            if _output("patchelf", "--print-rpath", file).startswith("/"):
                _output("patchelf", "--remove-rpath", file)
        file.chmod(0o755 if is_program else 0o644)


def tarball(folder: Path) -> Path:
    archive = DIST / f"{PROGRAM}-{VERSION}-linux-{platform.machine()}.tar.xz"
    # At level 9 xz sees far enough back to store the two programs, which are nearly the same, only once.
    options = "--owner=0", "--group=0", "--mode=u+rw,go=rX", "--sort=name", "--use-compress-program=xz -9"
    subprocess.run(["tar", "-cf", archive, *options, "-C", folder.parent, folder.name], check=True)
    return archive


def deb(folder: Path) -> Path:
    ensure_debian_packages("dpkg-dev")
    root = empty_folder(BUILD / "deb") / "debian" / PROGRAM
    private = root / "usr" / "lib" / PROGRAM
    shutil.copytree(folder, private, symlinks=True)
    for library in (private / "_internal").glob("lib*.so.*"):
        if not library.is_symlink() and not library.name.startswith(_PYTHONS_OWN):
            library.unlink()  # a package can depend on the system's, which gets security updates
    (root / "usr" / "games").mkdir()
    for program in PROGRAM, CONSOLE_PROGRAM:
        (root / "usr" / "games" / program).symlink_to(f"../lib/{PROGRAM}/{program}")
    for name, content in shared_files().items():
        _write(root / "usr" / "share" / name, content)
    _write(root / "DEBIAN" / "md5sums", _checksums(root))
    architecture = _output("dpkg", "--print-architecture")
    kilobytes = sum(file.stat().st_size // 1024 + 1 for file in _files(root))
    depends = _dependencies(root, private)
    control = filled("linux/control", architecture=architecture, kilobytes=kilobytes, depends=depends)
    _write(root / "DEBIAN" / "control", control)
    subprocess.run(["chmod", "-R", "u+rw,go=rX", root], check=True)
    package = DIST / f"{PROGRAM}_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", root, package)
    return package


def shared_files() -> dict[str, str | bytes]:
    """Return what goes under /usr/share. dpkg's triggers tell the desktop about it, so no script has to."""
    now = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    day = time.strftime("%Y-%m-%d", time.gmtime(now))
    licence = (ROOT / "LICENSE").read_text("utf-8")
    files: dict[str, str | bytes] = {
        f"applications/{PROGRAM}.desktop": filled("linux/launcher.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": filled("linux/metainfo.xml", day=day),
        f"mime/packages/{PROGRAM}.xml": filled("linux/mime.xml"),
        f"man/man6/{PROGRAM}.6.gz": _zipped(filled(f"linux/{PROGRAM}.6", day=day)),
        f"man/man6/{CONSOLE_PROGRAM}.6.gz": _zipped(filled(f"linux/{CONSOLE_PROGRAM}.6", day=day)),
        f"doc/{PROGRAM}/changelog.gz": _zipped(filled("linux/changelog", date=formatdate(now))),
        f"doc/{PROGRAM}/copyright": filled("linux/copyright", licence=indent(licence, "  ")),
        f"lintian/overrides/{PROGRAM}": filled("linux/lintian-overrides"),
        f"icons/hicolor/scalable/apps/{PROGRAM}.svg": (ROOT / "resources/icons/app.svg").read_bytes(),
    }
    for side in _ICON_SIDES:
        files[f"icons/hicolor/{side}x{side}/apps/{PROGRAM}.png"] = (ICONS / f"{side}.png").read_bytes()
    return files


def _dependencies(root: Path, private: Path) -> str:
    """Ask dpkg which packages hold the libraries that the build links to and does not carry."""
    binaries = [file for file in _files(private) if _is_elf(file) and file.name != _OPTIONAL_PLUGIN]
    (root.parent / "control").touch()  # it expects to be in a source package
    command = "dpkg-shlibdeps", "-O", "--warnings=0", f"-l{private / '_internal'}", f"-x{PROGRAM}"
    return _output(*command, *binaries, folder=root.parents[1]).removeprefix("shlibs:Depends=")


def _checksums(root: Path) -> str:
    return "".join(
        f"{md5(file.read_bytes(), usedforsecurity=False).hexdigest()}  {file.relative_to(root)}\n"
        for file in _files(root)
    )


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _zipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)


def _write(file: Path, content: str | bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)


def _output(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed, for the reason above.")
    return done.stdout.strip()
