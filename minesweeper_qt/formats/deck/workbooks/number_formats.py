"""A value as Excel's number formats show it. xlfmt does the formatting, in English.

xlfmt is young, but the better kept IronCalc has no fractions or mm:ss, and ssf misprints more cells and
brings 10 MB of Babel and calendars.
"""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from xlfmt import format_value

from ..faults import CellDoubt
from ..table import Shown

_GENERAL = "General"
_REGIONAL = "[$-F800]"  # marks a format that follows the computer's region
_CHINESE_DATE, _CHINESE_MONTH, _CHINESE_DAY = 'yyyy"年"m"月"d"日"', 'yyyy"年"m"月"', 'm"月"d"日"'
_BY_REGION = {
    **dict.fromkeys((5, 6, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 43, 44), "#,##0.00"),
    **dict.fromkeys((14, 30), "yyyy-mm-dd"),
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((27, 36, 50, 52, 57), _CHINESE_MONTH),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), _CHINESE_DAY),
    31: _CHINESE_DATE,
    **dict.fromkeys((32, 34, 55), 'h"时"mm"分"'),
    **dict.fromkeys((33, 35, 56), 'h"时"mm"分"ss"秒"'),
}
# The formats that a workbook names by their number alone.
_BUILT_IN = {
    **dict(enumerate((_GENERAL, "0", "0.00", "#,##0", "#,##0.00"))),
    **dict(enumerate(("0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"), 9)),
    **dict(enumerate(("d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss"), 15)),
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **dict(enumerate(("mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"), 45)),
    **{number: _REGIONAL + code for number, code in _BY_REGION.items()},
}

_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm|a/p', re.IGNORECASE)
_LOCALE = re.compile(r"\[\$[^\]-]*-([^\]]+)\]")
_ENGLISH = re.compile(r"0*[0-9a-f]?[048c]09|en(-\w+)?", re.IGNORECASE)
_SYSTEM = re.compile(r"\[\$-(?:F[48]00|x-sys\w+)\]", re.IGNORECASE)
_OTHER_NUMERALS = re.compile(r"\[(?:DBNum|NatNum|\$[^\]-]*-0*[1-9a-f][0-9a-f]{4,}\])|上午", re.IGNORECASE)
_OTHER_CALENDAR = re.compile(r"[gb]|aaa|e(?![+-])")
_IN_A_LANGUAGE = re.compile(r"mmm|ddd|[dmy]/")
_CONDITION = re.compile(r"\[[<>=]")
_SHORT_EXPONENT = re.compile(r"(?<=0)E\+0(?!0)", re.IGNORECASE)
_BARE_SCIENTIFIC = re.compile(r"[#0.]+E[+-]0+(?!0)[^;]*", re.IGNORECASE)
_POWER_OF_TEN = re.compile(r"(?<![\d.])10+(?:\.0*)?E[+-]\d+")
# These two also match each literal, so that a substitution passes over it.
_OPTIONAL_DECIMALS = re.compile(rf"{_LITERAL.pattern}|\.#(?P<more>#*+,*+)(?![0?e])", re.IGNORECASE)
_FRACTION = re.compile(
    rf"""{_LITERAL.pattern}|(?<![#0?])(?:(?P<whole>[#0?][#0?,]*+)(?P<gap>(?:"[^"]*"|\\.|[ -])++))?"""
    r"(?P<top>[#0?]++)/(?P<bottom>[1-9]\d*+|[#?]++|0)(?![#0?])",
    re.IGNORECASE,
)
_STRAY = re.compile(r"[1-9]|[#0?] */")  # a digit or a stroke that is neither quoted nor in a fraction
_SECONDS = re.compile(r"s+\]?(?:\.(0+))?")
_DAY = 86_400
_MAX_CODE = 255
_MAX_STROKES = 9  # in a format, since each fraction takes time
_MAX_FRACTION = 2**32 - 1  # above which LibreOffice shows #FMT
_MARK = "\ue000"


def format_code(number: int, own: dict[int, str]) -> str:
    """Return a format by its number. `own` has those that the workbook spells out."""
    return own.get(number) or _BUILT_IN.get(number, _REGIONAL + _GENERAL)


class NumberFormats(NamedTuple):
    is_1904: bool  # dates count from 1904, as on old Macs
    is_libreoffice: bool = False  # which cuts times short where Excel rounds, and shows more digits

    def show(self, value: float, code: str) -> Shown:
        """Where the text cannot be known, give the nearest that can, with a doubt."""
        plain = f"{value:.15G}"
        if len(code) > _MAX_CODE or code.count("/") > _MAX_STROKES:
            return Shown(plain, CellDoubt.FORMAT)
        symbols = _LITERAL.sub("", code).lower()
        try:
            counted = self._as_counted(value, symbols)
            text = self._formatted(counted, code)
        except (ArithmeticError, ValueError):
            return Shown(plain, CellDoubt.FORMAT)
        if "###" in text:  # as for a date before 1900
            return Shown(plain, CellDoubt.FORMAT)
        if value < 0 and _CONDITION.search(code):
            return Shown(text, CellDoubt.FORMAT)  # whether the sign shows differs between programs
        if self.is_libreoffice and not self.is_1904 and value < 61 and re.search("[dy]|mmm", symbols):
            return Shown(text, CellDoubt.FORMAT)  # the programs number the days before March 1900 differently
        if self.is_libreoffice and counted != self._as_counted(value, symbols, half=0.49999):
            return Shown(text, CellDoubt.FORMAT)  # it rounds a time that lies exactly halfway up or down
        return Shown(text, _doubt(code, symbols))

    def _formatted(self, value: float, code: str) -> str:
        """xlfmt 0.1.0 gives “-44 BC” for General" BC", and 5/8 for 13/8 as ?/8, so it gets those as text."""
        size, is_bare, code = abs(value), code == _GENERAL, _GENERAL if code == "@" else code
        if self.is_libreoffice:
            code = _LITERAL.sub(lambda part: "a/p" if part[0] == "A/P" else part[0], code)
        spelt = _FRACTION.sub(lambda part: self._fraction(size, part) if part["top"] else part[0], code)
        is_zero = spelt != code and not re.search("[1-9]", re.sub(r"/\d+", "", spelt))
        spelt = _LITERAL.sub(
            lambda part: f'"{self._general(size, is_bare)}"' if part[0].lower() == "general" else part[0],
            spelt,
        )
        if spelt != code and ";" not in _LITERAL.sub("", code).removesuffix(";@"):
            return "-" * (value < 0 and not is_zero) + self._by_xlfmt(size, spelt)
        return self._by_xlfmt(value, spelt)

    def _by_xlfmt(self, value: float, code: str) -> str:
        """Left alone, xlfmt 0.1.0 gives 30 for 30% as 0.#%, 8.7E-1 for 87, and 100.0E+1 for 999.96."""
        code = _OPTIONAL_DECIMALS.sub(
            lambda part: part[0] if part["more"] is None else f'.0{part["more"]}"{_MARK}"', code
        )
        padded, count = _SHORT_EXPONENT.subn("E+00", code)
        text = str(format_value(value, padded, date1904=self.is_1904))
        if "e" in _LITERAL.sub("", code).lower() and (power := _POWER_OF_TEN.search(text)):
            text = str(format_value(math.copysign(float(power[0]), value), padded))
        text = re.sub(rf"(?:\.0)?{_MARK}", "", text)
        return re.sub(r"(?<=E[+-])0(?=\d)", "", text) if count else text

    def _general(self, size: float, is_bare: bool) -> str:
        if not self.is_libreoffice:
            return str(format_value(size, _GENERAL))
        digits = Decimal(f"{size:.15G}")
        if not is_bare:
            return f"{size:.14E}" if size > 1e15 else f"{Decimal(f'{digits:.20f}').normalize():f}"
        is_plain = 1e-4 <= size <= 1e15 or (1e-9 <= size < 1 and digits == round(digits, 16))
        return f"{digits:f}" if is_plain else re.sub(r"\+(?=\d\d$)", "+0", f"{size:.15G}")

    def _fraction(self, size: float, part: re.Match[str]) -> str:
        """Return a fraction's part of a format as quoted text."""
        if size > _MAX_FRACTION:
            raise OverflowError
        (rest, whole), bottom = math.modf(size), part["bottom"]
        if bottom.strip("#?0"):
            parts = int(bottom)
            count = math.ceil(rest * parts - 0.5) if self.is_libreoffice else math.floor(rest * parts + 0.5)
        elif self.is_libreoffice:
            count, parts = Fraction(rest).limit_denominator(10 ** len(bottom) - 1).as_integer_ratio()
        else:
            count, parts = map(int, str(format_value(size, "0/" + "?" * len(bottom))).split("/"))
            count -= int(whole) * parts
        count += int(whole) * parts
        units, count = divmod(count, parts) if part["whole"] else (0, count)
        below = str(parts).ljust(bottom.count("?"))
        fraction = f'"{format_value(count, part["top"][:-1] + "0")}/{below}"'
        if not part["whole"]:
            return fraction
        if not count:
            return f'"{format_value(units, part["whole"][:-1] + "0")} "'
        before = str(format_value(units, part["whole"]))
        return f'"{before}"{part["gap"]}{fraction}' if before.strip() else " " * ("?" in part[0]) + fraction

    def _as_counted(self, value: float, symbols: str, half: float = 0.5) -> float:
        """Settle what xlfmt would round otherwise than the spreadsheet does. `half` rounds a time."""
        if re.search(r"[hs]|\[m", symbols):
            seconds = _SECONDS.search(symbols)
            in_a_second = 10 ** len(seconds[1] or "") if seconds else 1
            steps = _DAY * in_a_second
            count = math.floor(round(value * steps, 4) + half)
            is_next_day = "d" in symbols and count % steps == 0
            if self.is_libreoffice and "[" not in symbols and count % in_a_second == 0 and not is_next_day:
                count = math.floor(round(value * steps, 4))  # a clock never rounds up to the next second
            return (count if seconds else count - count % (60 if "m" in symbols else 3600)) / steps
        if self.is_libreoffice and re.fullmatch("[#,0]+%", symbols) and abs(value) < 1e12:
            return math.copysign(math.floor(abs(value) * 100 + 0.5) / 100, value)
        return value


def text_format(code: str) -> tuple[str, str]:
    """Return what a format puts before and after a text."""
    if len(code) > _MAX_CODE or "@" not in code:
        return "", ""
    before, _, after = str(format_value(_MARK, code)).partition(_MARK)
    return before, after.replace(_MARK, "")


def _doubt(code: str, symbols: str) -> CellDoubt | None:
    if _SYSTEM.search(code):
        return CellDoubt.REGION
    if re.search("e[+-]", symbols) and not _BARE_SCIENTIFIC.fullmatch(code):
        return CellDoubt.FORMAT  # xlfmt 0.1.0 can drop the bracket before such a number
    if _STRAY.search(_FRACTION.sub("", code)):
        return CellDoubt.FORMAT
    is_foreign = any(not _ENGLISH.fullmatch(locale) for locale in _LOCALE.findall(code))
    has_words = _IN_A_LANGUAGE.search(symbols) or "am/pm" in code.lower()
    if _OTHER_NUMERALS.search(code) or _OTHER_CALENDAR.search(symbols) or (is_foreign and has_words):
        return CellDoubt.FORMAT
    return None
