"""The XML parts of an .xlsx or .ods file."""

from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from minesweeper_qt.core.problem import ProblemError

from ..faults import DeckFault
from .sheet import too_large

MAX_UNPACKED_BYTES = 32 << 20
_MAX_ELEMENTS = 1_500_000  # in a part, which bounds the memory that its tree takes


class Archive:
    def __init__(self, file: ZipFile) -> None:
        """Unpack every part once, which shows one that is damaged or larger than it claims to be."""
        if sum(part.file_size for part in file.infolist()) > MAX_UNPACKED_BYTES:
            raise ProblemError(DeckFault.UNPACKED_TOO_BIG, limit=MAX_UNPACKED_BYTES >> 20)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in file.infolist()):
            raise ProblemError(DeckFault.WORKBOOK)
        self._parts: dict[str, bytes] = {}
        for part in file.infolist():
            with file.open(part) as content:
                self._parts[_key(part.filename)] = content.read(part.file_size + 1)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def xml(self, name: str) -> Element:
        """Return a part's tree, whose names have no namespaces. A part that is absent is empty."""
        parser = XMLParser(target=_BareNames())
        parser.feed(self._parts.get(_key(name), b"<absent/>"))
        root: Element = parser.close()
        return root


class _BareNames(TreeBuilder):
    """Each edition of a format has namespaces of its own for the same names."""

    _elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._elements += 1
        if self._elements > _MAX_ELEMENTS:
            raise too_large()
        return super().start(_bare(tag), {_bare(name): value for name, value in attributes.items()})

    def doctype(self, *_: str) -> None:
        raise ProblemError(DeckFault.WORKBOOK)  # no spreadsheet writes one, and it can define endless text


def _bare(name: str) -> str:
    return name.rpartition("}")[2]


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
