"""The encodings that a teacher can choose among, by the languages that they are for."""

import codecs

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.ui.text import translate

_WESTERN = phrase("Encodings", "Western European")
_CENTRAL = phrase("Encodings", "Central European")
_CYRILLIC = phrase("Encodings", "Cyrillic")
_UNICODE = phrase("Encodings", "Unicode")
_SCRIPTS = {
    "UTF-8": _UNICODE,
    "UTF-16LE": _UNICODE,
    "UTF-16BE": _UNICODE,
    "Windows-1252": _WESTERN,
    "MacRoman": _WESTERN,
    "CP850": _WESTERN,
    "GB18030": phrase("Encodings", "Simplified Chinese"),
    "CP950": phrase("Encodings", "Traditional Chinese"),
    "Big5": phrase("Encodings", "Traditional Chinese"),
    "CP932": phrase("Encodings", "Japanese"),
    "CP949": phrase("Encodings", "Korean"),
    "Windows-1250": _CENTRAL,
    "ISO-8859-2": _CENTRAL,
    "Windows-1251": _CYRILLIC,
    "KOI8-R": _CYRILLIC,
    "Windows-1253": phrase("Encodings", "Greek"),
    "Windows-1254": phrase("Encodings", "Turkish"),
    "Windows-1255": phrase("Encodings", "Hebrew"),
    "Windows-1256": phrase("Encodings", "Arabic"),
    "Windows-1257": phrase("Encodings", "Baltic"),
    "Windows-1258": phrase("Encodings", "Vietnamese"),
    "CP874": phrase("Encodings", "Thai"),
}


def encoding_choices(detected: str) -> tuple[dict[str, str], str]:
    """Return each encoding's title, and the one of them that was detected. A rare one is added to them."""
    entry = translate("Encodings", "{script} ({encoding})")
    titles = {
        name: entry.format(script=translate("Encodings", script), encoding=name)
        for name, script in _SCRIPTS.items()
    }
    same = next((name for name in titles if codecs.lookup(name).name == codecs.lookup(detected).name), None)
    return (titles, same) if same else ({detected: detected} | titles, detected)
