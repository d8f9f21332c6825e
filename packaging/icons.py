"""Draw `resources/icons/app.svg` into `build/icons`, in the forms that the three systems ask for."""

import struct

from project import ICONS
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from minesweeper_qt.resources import resource

_ICO_SIDES = 16, 24, 32, 48, 64, 128, 256
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icons", "app.svg"))).render(painter)
    file = ICONS / f"{side}.png"
    image.save(str(file))
    return file.read_bytes()


def ico(images: dict[int, bytes]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for side, image in images.items():
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns(images: dict[bytes, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, image) for kind, image in images.items()))


if __name__ == "__main__":
    ICONS.mkdir(parents=True, exist_ok=True)
    (ICONS / "app.ico").write_bytes(ico({side: png(side) for side in _ICO_SIDES}))
    (ICONS / "app.icns").write_bytes(icns({kind: png(side) for kind, side in _ICNS_SIDES.items()}))
