"""From the bytes of a text file to its text, whichever way an editor or a spreadsheet saved it."""

import re
import unicodedata
from contextlib import suppress
from typing import Literal

# GB18030 holds all of GBK. The names without a byte order stand for files that have a byte-order mark.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_GARBLED = re.compile("[À-ÿ]{5,}")  # no Western word, but what Cyrillic or Greek looks like as Windows-1252
_PIECE = re.compile(r".{1,64}(?:\s|\Z)|.{1,64}\W{0,30}", re.DOTALL)  # ends between words, or after accents


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, GBK or Windows-1252, and drop any byte-order mark.

    Line endings are kept. It never fails: bytes that make no sense become U+FFFD.
    """
    if b"\0" not in data:  # UTF-16 can pass for UTF-8, but for its zero bytes
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
        if (chinese := _as_common_chinese(data)) is not None:
            return chinese
    import chardet  # slow to load, and most files never need it

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    text = data.decode(encoding, errors="replace").removeprefix("\ufeff")
    return _GARBLED.sub("\ufffd", text) if "1252" in encoding else text


def normalize(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalize a piece at a time, since the library takes quadratic time over a long run of accents."""
    return "".join([unicodedata.normalize(form, piece) for piece in _PIECE.findall(text)])


def _as_common_chinese(data: bytes) -> str | None:
    """Settle a text with too little Chinese for statistics.

    Common Chinese characters are pairs of bytes above 127. Western text has only such pairs if all its
    accents come in twos, as in “Größe”, and then they stand inside words.
    """
    with suppress(UnicodeDecodeError):
        data.decode("gb2312")
        if not all(word.isascii() or _is_western(word) for word in _WORD.findall(data)):
            return data.decode("gbk")
    return None


def _is_western(word: bytes) -> bool:
    text = word.decode("cp1252", errors="replace")
    is_well_cased = text.islower() or text.istitle() or text.isupper()
    return text.isalpha() and is_well_cased and any(map(str.isascii, text))
