"""The commands of `bootstrap.py`."""

import shutil
import subprocess
import sys
from pathlib import Path

from environment import DEVELOPMENT, PLAYING, ROOT, Environment
from system import ensure_qt_libraries

_CHECKS = ("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)


def main(argv: list[str], usage: str) -> int:
    environment = Environment()
    try:
        match argv:
            case ["play", *arguments]:
                environment.prepare(PLAYING)
                ensure_qt_libraries(on_screen=True)
                return environment.become("-P", "-m", "minesweeper_qt", *arguments)
            case ["cli", *arguments]:
                environment.prepare(PLAYING)
                return environment.become("-P", "-m", "minesweeper_qt.cli", *arguments)
            case ["test", *arguments]:
                return _develop(environment, "-m", "pytest", *arguments, folder=ROOT)
            case ["bench", *names]:
                return _develop(environment, "-m", "tests.benchmarks", *names, folder=ROOT)
            case ["run", script, *arguments]:
                return _develop(environment, script, *arguments, folder=Path.cwd())
            case ["check"]:
                return _check(environment)
            case ["-h" | "--help"]:
                print(usage)
                return 0
            case _:
                print(usage, file=sys.stderr)
                return 2
    except KeyboardInterrupt:
        return 130


def _develop(environment: Environment, *arguments: str, folder: Path) -> int:
    environment.prepare(DEVELOPMENT)
    ensure_qt_libraries(on_screen=shutil.which("Xvfb") is not None)  # some tests then open real windows
    return environment.become(*arguments, folder=folder)


def _check(environment: Environment) -> int:
    """Run every check, even after one has failed."""
    environment.prepare(DEVELOPMENT)
    failed = []
    for tool, *arguments in _CHECKS:
        print("$", tool, *arguments, flush=True)
        if subprocess.call([environment.scripts / tool, *arguments], cwd=ROOT, env=environment.variables()):
            failed.append(" ".join([tool, *arguments]))
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0
