"""The virtual environment in `.venv`, made from the pinned lists with only the standard library."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from system import install_venv_module, say

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent

# The optional list comes first, so that a lost connection fails on the next and both are tried again.
PLAYING = "optional", "run"
DEVELOPMENT = *PLAYING, "test"
BUILDING = *PLAYING, "build"


@dataclass(frozen=True)
class Environment:
    folder: Path = ROOT / ".venv"
    pins: Path = PACKAGING / "pins"

    @property
    def scripts(self) -> Path:
        return self.folder / ("Scripts" if sys.platform == "win32" else "bin")

    @property
    def python(self) -> Path:
        return self.scripts / ("python.exe" if sys.platform == "win32" else "python")

    @property
    def _whole(self) -> Path:
        """A file that is absent while anything is being installed, so that an interruption shows."""
        return self.folder / "whole"

    def prepare(self, lists: Sequence[str]) -> None:
        """Install those of the pinned lists that are not installed as they now stand."""
        if not self.python.exists() or _contents(self._whole) != self._identity():
            self._create()
        wanted = {name: (self.pins / f"{name}.txt").read_bytes() for name in lists}
        stale = [name for name in lists if _contents(self.folder / f"{name}.txt") != wanted[name]]
        if not stale:
            return
        self._whole.unlink()
        failed = [name for name in stale if not self._install(name)]
        self._whole.write_bytes(self._identity())
        if set(failed) - {"optional"}:
            sys.exit("The packages could not be installed, for the reason above. Run this again to retry.")
        if failed:
            say("ms_toollib has no wheel for this machine. Everything will work but binary replays.")
        for name in stale:
            (self.folder / f"{name}.txt").write_bytes(wanted[name])

    def versions(self, lists: Sequence[str]) -> dict[str, str]:
        """Return each pinned package's version. A later list overrides an earlier one."""
        lines = [line for name in lists for line in (self.pins / f"{name}.txt").read_text().splitlines()]
        return dict(line.split("==") for line in lines if "==" in line)

    def variables(self) -> dict[str, str]:
        """Return the variables for a process that runs the checkout in this environment."""
        path = os.pathsep.join([str(self.scripts), os.environ.get("PATH", os.defpath)])
        return os.environ | {"PYTHONPATH": str(ROOT), "PATH": path}

    def become(self, *arguments: str, folder: Path | None = None) -> int:
        """Hand over to the environment's Python. Only Windows, which cannot replace a process, returns."""
        command = [str(self.python), *arguments]
        if folder is not None:
            os.chdir(folder)
        if sys.platform != "win32":
            os.execve(command[0], command, self.variables())
        return subprocess.call(command, env=self.variables())

    def _identity(self) -> bytes:
        """An environment breaks when it is moved, or when the Python behind it is replaced by another."""
        return os.fsencode(f"{self.folder}\n{self.python.resolve()}")

    def _create(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            install_venv_module()
        say(f"Setting up {self.folder}. This takes a minute or two, once.")
        shutil.rmtree(self.folder, ignore_errors=True)
        if subprocess.call([sys.executable, "-m", "venv", self.folder], stdout=sys.stderr):
            sys.exit(f"Python could not make an environment in {self.folder}, for the reason above.")
        self._whole.write_bytes(self._identity())

    def _install(self, name: str) -> bool:
        say(f"Installing the packages in {name}.txt")
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
        options = ["--no-deps", "--no-compile", "--only-binary", ":all:"]
        errors = subprocess.DEVNULL if name == "optional" else None
        command = [*pip, *options, "--requirement", str(self.pins / f"{name}.txt")]
        status = subprocess.call(command, stdout=sys.stderr, stderr=errors)
        if status not in (0, 1):  # pip refuses with 1; otherwise it was killed, perhaps halfway through
            sys.exit("The installation was interrupted. Run this again to start it afresh.")
        return status == 0


def _contents(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None
