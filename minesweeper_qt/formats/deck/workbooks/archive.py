"""The XML parts of an .xlsx or .ods file."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ParserCreate
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from minesweeper_qt.core.problem import ProblemError

from ..faults import DeckFault
from .sheet import MAX_UNPACKED_BYTES, too_large, unpacks_too_big

_MAX_ELEMENTS = 1_500_000  # in all the parts that are read, which bounds the time and the memory
_MAX_DEPTH = 100


class Archive:
    def __init__(self, file: ZipFile) -> None:
        """Unpack every part once, which shows one that is damaged or larger than it claims to be."""
        if sum(part.file_size for part in file.infolist()) > MAX_UNPACKED_BYTES:
            raise unpacks_too_big()
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in file.infolist()):
            raise ProblemError(DeckFault.WORKBOOK)
        self._parts: dict[str, bytes] = {}
        self._elements = 0
        for part in file.infolist():
            with file.open(part) as content:
                self._parts[_key(part.filename)] = content.read(part.file_size + 1)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def xml(self, name: str) -> Element:
        """Take out a part's tree. A part that is absent, or was taken already, is empty.

        Names lose their prefixes, since each edition of a format has its own namespaces for them.
        """
        part = self._parts.pop(_key(name), b"<absent/>")
        if part.count(b"<") > 2 * _MAX_ELEMENTS:
            raise too_large()  # at once, since parsing that many takes seconds
        tree, depth = TreeBuilder(), 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth, self._elements = depth + 1, self._elements + 1
            if self._elements > _MAX_ELEMENTS:
                raise too_large()
            if depth > _MAX_DEPTH:
                _refuse()
            own = {_bare(key): value for key, value in attributes.items() if not key.startswith("xmlns")}
            tree.start(_bare(tag), own)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            tree.end(_bare(tag))

        parser = ParserCreate()  # ElementTree's own parser goes on expanding entities after a refusal
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = tree.data
        parser.StartDoctypeDeclHandler = _refuse  # no spreadsheet writes one, and it can define endless text
        parser.Parse(part, True)
        return tree.close()


def _refuse(*_: object) -> None:
    raise ProblemError(DeckFault.WORKBOOK)


def _bare(name: str) -> str:
    return name.rpartition(":")[2]


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
