"""The set-up, with a real venv and pip but tiny wheels of our own, so that no test needs a network."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import zipfile

import bootstrap
import pytest
import system
from commands import main
from environment import PLAYING, ROOT, Environment
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def write_wheel(folder, name, version):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"print({version!r})")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


def installed_version(environment):
    return subprocess.check_output([environment.python, "-c", "import sample"], text=True).strip()


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """An environment that borrows this Python's pip, since giving it its own takes seconds."""
    call = subprocess.call

    def without_pip(command, **options):
        return call([*command, "--without-pip"] if "venv" in command else command, **options)

    monkeypatch.setattr(subprocess, "call", without_pip)
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    for version in "1", "2":
        write_wheel(tmp_path, "sample", version)
    (tmp_path / "run.txt").write_text("sample==1\n")
    (tmp_path / "optional.txt").write_text("wheelless==1\n")
    return Environment(tmp_path / "my venv", pins=tmp_path)


def test_an_environment_is_made_once_and_then_follows_its_pins(environment, capfd):
    environment.prepare(PLAYING)
    assert installed_version(environment) == "1"
    assert "Everything will work but binary replays" in capfd.readouterr().err

    environment.prepare(PLAYING)
    assert capfd.readouterr() == ("", "")

    (environment.pins / "run.txt").write_text("sample==3\n")
    with pytest.raises(SystemExit, match="could not be installed"):
        environment.prepare(PLAYING)

    (environment.pins / "run.txt").write_text("sample==2\n")
    environment.prepare(PLAYING)
    assert installed_version(environment) == "2"


def test_an_interrupted_install_is_started_afresh(environment, monkeypatch):
    debris = environment.folder / "half-a-package"
    call = subprocess.call

    def interrupt_pip(command, **options):
        if "install" not in command:
            return call(command, **options)
        debris.touch()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", interrupt_pip)
        with pytest.raises(KeyboardInterrupt):
            environment.prepare(["run"])
    environment.prepare(["run"])
    assert installed_version(environment) == "1"
    assert not debris.exists()


@pytest.mark.parametrize("version", [(3, 10, 13), (3, 16, 0)])
def test_a_python_too_old_or_too_new_is_told_what_is_needed(monkeypatch, version):
    monkeypatch.setattr(sys, "version_info", version)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 to 3\.15"):
        bootstrap.require_python()


def test_the_workflow_tests_every_python_that_the_readme_names():
    (_, oldest), (_, newest) = bootstrap.OLDEST_PYTHON, bootstrap.NEWEST_PYTHON
    assert f"Python 3.{oldest} to 3.{newest}" in (ROOT / "README.md").read_text("utf-8")
    tested = re.findall(r'python(?:-version)?: "3\.(\d+)"', (ROOT / ".github/workflows/ci.yml").read_text())
    assert set(map(int, tested)) == set(range(oldest, newest + 1))


def test_an_unknown_command_gets_the_usage(capsys):
    assert main(["fly"], usage="How to use it") == 2
    assert capsys.readouterr().err == "How to use it\n"


def test_the_pins_satisfy_every_dependency_of_the_project():
    pins = Environment().versions(PLAYING)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has libraries to install")
class TestMissingLibraries:
    """The package manager here is a script that notes how it was called."""

    ABSENT = system.Library("libabsent.so.1", "libabsent1", "absent")

    @pytest.fixture(autouse=True)
    def _machine(self, tmp_path, monkeypatch):
        (tmp_path / "env").symlink_to("/usr/bin/env")
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        for group in "CORE", "X11", "WAYLAND", "SOUND":
            monkeypatch.setattr(system, group, ())

    @staticmethod
    def manager(folder, name):
        (folder / name).write_text(f'#!/bin/sh\necho "$@" >> "{folder}/calls"\n')
        (folder / name).chmod(0o755)

    @pytest.mark.parametrize(
        ("manager", "advice"),
        [
            ("apt-get", "sudo apt-get install -y --no-install-recommends libabsent1"),
            ("dnf", "sudo dnf install -y 'libabsent.so.1()(64bit)'"),
            ("pacman", "sudo pacman -S --noconfirm absent"),
            ("unheard-of", "Install them with your package manager."),
        ],
    )
    def test_an_ordinary_user_is_given_the_exact_command(self, tmp_path, monkeypatch, manager, advice):
        self.manager(tmp_path, manager)
        monkeypatch.setattr(system, "CORE", (self.ABSENT,))
        with pytest.raises(SystemExit) as stop:
            system.ensure_qt_libraries(on_screen=True)
        assert advice in str(stop.value)
        assert not (tmp_path / "calls").exists()

    def test_root_has_them_installed(self, tmp_path, monkeypatch):
        self.manager(tmp_path, "apt-get")
        monkeypatch.setattr(os, "geteuid", lambda: 0)
        monkeypatch.setattr(system, "CORE", (self.ABSENT,))
        system.ensure_qt_libraries(on_screen=True)
        assert (
            tmp_path / "calls"
        ).read_text() == "update -qq\ninstall -y --no-install-recommends libabsent1\n"

    def test_the_game_goes_on_without_those_for_sound(self, monkeypatch, capsys):
        monkeypatch.setattr(system, "SOUND", (self.ABSENT,))
        system.ensure_qt_libraries(on_screen=True)
        assert "There will be no sound" in capsys.readouterr().err
