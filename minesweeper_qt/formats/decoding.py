"""From the bytes of a text file to its text, whichever way an editor or a spreadsheet saved it."""

from contextlib import suppress

# GB18030 holds all of GBK. The names without a byte order stand for files that have a byte-order mark.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, GBK or Windows-1252, and drop any byte-order mark.

    Line endings are kept. It never fails: bytes that make no sense become U+FFFD.
    """
    if b"\0" not in data:  # UTF-16 can pass for UTF-8, but for its zero bytes
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # slow to load, and most files never need it

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace").removeprefix("\ufeff")
