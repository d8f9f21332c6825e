"""From the bytes of a text file to its text, whichever way an editor or a spreadsheet saved it."""

import re
import unicodedata
from typing import Literal

_PIECE = re.compile(r".{1,64}(?:\s|\Z)|.{1,64}\W{0,30}", re.DOTALL)  # ends between words, or after accents


def detect_encoding(data: bytes) -> str:
    """Return the likeliest encoding. It is a guess unless the text is Unicode, so let the user correct it."""
    import chardet  # slow to load, and saves never need it

    in_use = chardet.EncodingEra.MODERN_WEB  # or it takes Windows-1252 for an encoding that is long dead
    return chardet.detect(data, max_bytes=len(data) + 1, encoding_era=in_use)["encoding"] or "utf-8"


def decode_text(data: bytes, encoding: str | None = None) -> str:
    """Drop any byte-order mark, and keep line endings. Bytes that make no sense become U+FFFD."""
    return data.decode(encoding or detect_encoding(data), errors="replace").removeprefix("\ufeff")


def normalize(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalize a piece at a time, since the library takes quadratic time over a long run of accents."""
    return "".join([unicodedata.normalize(form, piece) for piece in _PIECE.findall(text)])
