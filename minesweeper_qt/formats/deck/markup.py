"""Simple HTML, as flashcard programs export it, as plain lines. Nothing is ever shown as markup."""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape

from .scripts import Script, plain_form

_BREAKING = {
    "br",
    "hr",
    "div",
    "p",
    "li",
    "ul",
    "ol",
    "tr",
    "table",
    "blockquote",
    "pre",
    "h1",
    "h2",
    "h3",
    "h4",
}
_INLINE = {"b", "i", "u", "em", "strong", "span", "font", "a", "code", "small", "big", "mark", "img", "tbody"}
_CELLS = {"td", "th"}
_SCRIPTS = {"sup": Script.RAISED, "sub": Script.LOWERED}
_NEVER_CLOSED = {"br", "hr", "img"}
_NAMES = "|".join(sorted({*_BREAKING, *_INLINE, *_CELLS, *_SCRIPTS}))
# Only these count, so “List<String>” and “a<b and c>d” stay as they are.
_TAG = re.compile(rf"""<(/?)({_NAMES})(?:\s+[\w-]+=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))*\s*/?>""", re.IGNORECASE)
_SCRIPTED = re.compile(r"<(su[bp])>((?:(?!</?su[bp]>).)*)</\1>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")


def has_markup(text: str) -> bool:
    return bool(_TAG.search(text)) or _decoded(text) != text


def is_written_in_html(texts: Iterable[str]) -> bool:
    """Tell texts that use HTML from those that are about it, and name tags without closing them."""
    marked = [text for text in texts if has_markup(text)]
    return 2 * sum(bool(_is_closed(text) and plain_lines(text).strip()) for text in marked) > len(marked)


def plain_lines(text: str) -> str:
    def scripted(match: re.Match[str]) -> str:
        inside = plain_form(_decoded(_TAG.sub("", match[2])), _SCRIPTS[match[1].lower()])
        return inside.replace("&", "&amp;").replace("<", "&lt;")

    return _decoded(_TAG.sub(_gap, _SCRIPTED.sub(scripted, text)))


def _gap(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    return "\n" if name in _BREAKING else " " if name in _CELLS else ""


def _decoded(text: str) -> str:
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _is_closed(text: str) -> bool:
    tags = Counter((slash, name.lower()) for slash, name in _TAG.findall(text))
    return all(tags["", name] == tags["/", name] for _, name in tags if name not in _NEVER_CLOSED)
