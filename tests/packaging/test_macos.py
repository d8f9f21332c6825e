"""What can be checked of macOS from any system."""

import re
import struct
import sys
from importlib.util import find_spec, module_from_spec

import macos
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

COMMAND, CONTROL = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.MetaModifier  # as Qt maps them


@pytest.mark.parametrize(
    ("platform", "keys"),
    [("darwin", [CONTROL | COMMAND | Qt.Key.Key_F, Qt.Key.Key_F11]), ("win32", [Qt.Key.Key_F11])],
)
def test_full_screen_has_the_systems_own_key_first(monkeypatch, platform, keys):
    spec = find_spec("minesweeper_qt.commands")
    spec.loader.exec_module(module_from_spec(spec))  # so that what it imports sees the real system
    monkeypatch.setattr(sys, "platform", platform)
    spec.loader.exec_module(actions := module_from_spec(spec))
    assert [*map(QKeySequence, actions.COMMANDS.commands["full_screen"].keys.split())] == [
        *map(QKeySequence, keys)
    ]


@pytest.mark.parametrize(
    ("family", "is_ignored"), [("Sans Serif", True), ("monospace", True), ("Ours", False)]
)
def test_a_missing_font_fails_a_test_unless_the_offscreen_platform_named_it(pytestconfig, family, is_ignored):
    warning = (  # as QCoreTextFontDatabase::populateFamilyAliases words it
        f'Populating font family aliases took 57 ms. Replace uses of missing font family "{family}" '
        "with one that exists to avoid this cost. "
    )
    assert any(re.search(pattern, warning) for pattern in pytestconfig.getini("qt_log_ignore")) == is_ignored


CPUS = {"arm64": 0x0100000C, "x86_64": 0x01000007}


def binary(folder, **stamps):
    """Write a universal library, with a stamp for each machine. Before 10.14 they had another command."""
    slices = []
    for machine, (major, minor) in stamps.items():
        stamp, sdk = major << 16 | minor << 8, 26 << 16
        is_old = (major, minor) < (10, 14)
        command = (
            struct.pack("<4I", 0x24, 16, stamp, sdk)
            if is_old
            else struct.pack("<6I", 0x32, 24, 1, stamp, sdk, 0)
        )
        slices.append(struct.pack("<8I", 0xFEEDFACF, CPUS[machine], 0, 6, 1, len(command), 0, 0) + command)
    table = [struct.pack(">5I", CPUS[machine], 0, 64 * n, 64, 0) for n, machine in enumerate(stamps, 1)]
    parts = b"".join([struct.pack(">2I", 0xCAFEBABE, len(stamps)), *table]), *slices
    file = folder / str(len([*folder.iterdir()]))
    file.write_bytes(b"".join(part.ljust(64, b"\0") for part in parts))
    return str(file)


@pytest.mark.parametrize(
    ("python", "machine", "oldest"),
    [
        ((11, 0), "arm64", "14.4"),
        ((15, 0), "arm64", "15.0"),
        ((14, 10), "arm64", "14.10"),
        ((15, 0), "x86_64", "14.4"),
    ],
)
def test_the_bundle_asks_for_what_its_newest_binary_needs_apart_from_pysides_own(
    tmp_path, python, machine, oldest
):
    qt = binary(tmp_path, arm64=(14, 4), x86_64=(14, 4))
    binding = binary(tmp_path, arm64=(26, 0), x86_64=(26, 0))
    files = [
        ("Python.framework/Versions/3.11/Python", binary(tmp_path, arm64=python, x86_64=(10, 9)), "BINARY"),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", qt, "BINARY"),
        ("PySide6/QtCore.abi3.so", binding, "EXTENSION"),
        ("shiboken6/libshiboken6.abi3.6.12.dylib", binding, "BINARY"),
        ("QtCore", "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", "SYMLINK"),
        ("base_library.zip", __file__, "DATA"),
    ]
    assert macos.minimum_version(files, machine) == oldest


def test_an_old_stamp_counts_and_no_stamp_fails_the_build(tmp_path):
    files = [("minesweeper-qt", binary(tmp_path, x86_64=(10, 13)), "EXECUTABLE")]
    assert macos.minimum_version(files, "x86_64") == "10.13"
    with pytest.raises(SystemExit, match="which macOS it needs on arm64"):
        macos.minimum_version(files, "arm64")


def hdiutil(folder, failures, message):
    """Return a command that fails some times, and then succeeds."""
    script = "import sys; runs = open(sys.argv[1], 'ab'); runs.write(b'.'); runs.flush(); "
    script += f"sys.exit('hdiutil: create failed - {message}' if runs.tell() <= {failures} else 0)"
    return [sys.executable, "-S", "-c", script, folder / "runs"]


def test_a_busy_volume_is_tried_again(tmp_path):
    pauses = []
    macos.run_patiently(hdiutil(tmp_path, 2, "Resource busy"), pauses.append)
    assert ((tmp_path / "runs").read_text(), pauses) == ("...", [2, 5])


@pytest.mark.parametrize(("message", "runs"), [("Resource busy", 6), ("No space left on device", 1)])
def test_a_lasting_failure_of_hdiutil_ends_the_build_with_its_cause(tmp_path, message, runs):
    with pytest.raises(SystemExit, match=message):
        macos.run_patiently(hdiutil(tmp_path, 99, message), lambda _: None)
    assert (tmp_path / "runs").read_text() == "." * runs
