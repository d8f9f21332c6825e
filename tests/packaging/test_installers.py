"""What can be known of the installers without building one. The check scripts build and play them."""

import plistlib
import re
import struct
from xml.etree import ElementTree

import icons
import macos
import pytest
from environment import PACKAGING, PLAYING, ROOT, Environment
from project import VERSION, filled
from pruning import excluded_modules, is_wanted
from PySide6.QtGui import QImage, QImageReader

from minesweeper_qt import __version__, options
from minesweeper_qt.formats import save

LICENCES = ROOT / "resources" / "licences"


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Svg.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
        "PySide6/Qt/translations/qtbase_zh_CN.qm",
        "PySide6/QtCore.abi3.so",
        "libxcb-cursor.so.0",
        "libpython3.13.so.1.0",
        "PySide6\\Qt6Multimedia.dll",
        "PySide6\\plugins\\imageformats\\qsvg.dll",
        "VCRUNTIME140.dll",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "minesweeper_qt/_resources/translations/zh_CN.qm",
    ],
)
def test_a_build_keeps_what_the_game_uses(path):
    assert is_wanted(path, "/anywhere", "BINARY")


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        "libstdc++.so.6",
        "libfontconfig.so.1",
        "PySide6\\opengl32sw.dll",
        "PySide6\\avformat-61.dll",
        "PySide6/Qt/lib/QtPdf.framework/Versions/A/Resources/Info.plist",
    ],
)
def test_a_build_leaves_out_the_rest(path):
    assert not is_wanted(path, "/anywhere", "BINARY")


@pytest.mark.parametrize(("framework", "wanted"), [("QtGui", True), ("QtPdf", False)])
def test_a_link_stays_or_goes_with_its_framework(framework, wanted):
    folder = f"PySide6/Qt/lib/{framework}.framework"
    assert is_wanted(framework, f"{folder}/Versions/A/{framework}", "SYMLINK") is wanted
    assert is_wanted(f"{folder}/Versions/Current", "A", "SYMLINK") is wanted
    assert is_wanted(f"{folder}/Resources", "Versions/Current/Resources", "SYMLINK") is wanted


def test_development_packages_stay_out_of_a_build():
    excluded = set(excluded_modules())
    assert {"pytest", "hypothesis"} <= excluded
    assert not {"PySide6", "shiboken6", "chardet", "ms_toollib", "platformdirs", "minesweeper_qt"} & excluded


def test_the_version_is_the_packages():
    assert __version__ == VERSION


def test_every_system_knows_a_save_as_the_game_writes_it():
    mime = ElementTree.fromstring(filled("linux/mime.xml"))
    magic = mime.find(".//{*}match").get("value").replace("\\n", "\n").encode()
    sample = save.decode((ROOT / "tests" / "formats" / "samples" / "save-1.msqt").read_bytes())
    assert save.encode(sample).startswith(magic)
    assert mime.find(".//{*}glob").get("pattern") == f"*{save.EXTENSION}"

    assert f'\\{save.EXTENSION}"' in (PACKAGING / "windows" / "installer.nsi").read_text("utf-8")

    plist = plistlib.loads(plistlib.dumps(macos.INFO_PLIST))
    (declared,), (opened,) = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [save.EXTENSION[1:]]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


def test_the_man_pages_name_every_option_and_command(capsys):
    def page(name):
        return filled(f"linux/{name}", day="").replace("\\-", "-")

    with pytest.raises(SystemExit):
        options.parse(["--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert set(re.findall(r"--[a-z-]+", page("minesweeper-qt.6"))) == flags
    modules = (ROOT / "minesweeper_qt" / "cli").glob("[a-z]*.py")
    commands = {file.stem.rstrip("_").replace("_", "-") for file in modules}
    assert set(re.findall(r"\.TP\n\.B (\S+)", page("minesweeper-qt-cli.6"))) == commands


def test_qt_reads_back_the_windows_and_macos_icons(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(icons, "ICONS", tmp_path)
    (tmp_path / "app.ico").write_bytes(icons.ico({side: icons.png(side) for side in (16, 256)}))
    reader = QImageReader(str(tmp_path / "app.ico"))
    assert [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())] == [16, 256]

    icns = icons.icns({b"ic07": icons.png(128)})
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    image = QImage.fromData(icns, "icns")
    assert (image.width(), image.pixelColor(64, 64).alpha()) == (128, 255)


def test_the_notices_name_every_bundled_package_and_every_licence_file():
    notices = (LICENCES / "NOTICES.txt").read_text("utf-8")
    for name in Environment().versions(PLAYING):
        assert name.removesuffix("-addons").removesuffix("-essentials") in notices.lower().replace("_", "-")
    files = {file.stem for file in LICENCES.iterdir()} - {"NOTICES", "Minesweeper-Qt"}
    assert set(re.findall(r"\[(.+?)]", notices)) == files
    assert (LICENCES / "Minesweeper-Qt.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
