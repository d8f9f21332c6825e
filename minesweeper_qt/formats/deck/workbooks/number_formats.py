"""A value as Excel's number formats show it. xlfmt does the formatting, in English."""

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
_SECONDS = re.compile(r"s+\]?(?:\.(0+))?")
_DAY = 86_400
_MAX_CODE = 255


def format_code(number: int, own: dict[int, str]) -> str:
    """Return a format by its number. `own` has those that the workbook spells out."""
    return own.get(number) or _BUILT_IN.get(number, _REGIONAL + _GENERAL)


class NumberFormats(NamedTuple):
    is_1904: bool  # dates count from 1904, as on old Macs
    is_libreoffice: bool = False  # which cuts times short where Excel rounds, and shows more digits

    def show(self, value: float, code: str) -> Shown:
        """Where the text cannot be known, give the nearest that can, with a doubt."""
        plain = f"{value:.15G}"
        if len(code) > _MAX_CODE:
            return Shown(plain, CellDoubt.FORMAT)
        symbols = _LITERAL.sub("", code).lower()
        try:
            text = self._formatted(self._as_counted(value, symbols), code)
        except (ArithmeticError, ValueError):
            return Shown(plain, CellDoubt.FORMAT)
        if "###" in text:  # as for a date before 1900
            return Shown(plain, CellDoubt.FORMAT)
        if value < 0 and _CONDITION.search(code):
            return Shown(text, CellDoubt.FORMAT)  # whether the sign shows differs between programs
        if self.is_libreoffice and not self.is_1904 and value < 61 and re.search("[dy]|mmm", symbols):
            return Shown(text, CellDoubt.FORMAT)  # the programs number the days before March 1900 differently
        return Shown(text, _doubt(code, symbols))

    def _formatted(self, value: float, code: str) -> str:
        """Steer round xlfmt 0.1.0, which gives “-44 BC” for General" BC", and 8.7E-1 for 87 as 0.0E+0."""
        if "general" in map(str.lower, _LITERAL.findall(code := _GENERAL if code == "@" else code)):
            digits = f'"{self._general(abs(value))}"'
            code = _LITERAL.sub(lambda part: digits if part[0].lower() == "general" else part[0], code)
            if ";" not in _LITERAL.sub("", code).removesuffix(";@"):
                return "-" * (value < 0) + str(format_value(abs(value), code))
        padded, count = _SHORT_EXPONENT.subn("E+00", code)
        text = str(format_value(value, padded, date1904=self.is_1904))
        return re.sub(r"(?<=E[+-])0(?=\d)", "", text) if count else text

    def _general(self, size: float) -> str:
        if not self.is_libreoffice:
            return str(format_value(size, _GENERAL))
        digits = f"{size:.15G}"
        return f"{Decimal(digits):f}" if 1e-9 <= size < 1 else digits

    def _as_counted(self, value: float, symbols: str) -> float:
        """Settle what xlfmt would round otherwise than the spreadsheet does."""
        if "h" in symbols or "s" in symbols:
            seconds = _SECONDS.search(symbols)
            in_a_second = 10 ** len(seconds[1] or "") if seconds else 1
            steps = _DAY * in_a_second
            count = math.floor(round(value * steps, 4) + 0.5)
            is_next_day = "d" in symbols and count % steps == 0
            if self.is_libreoffice and "[" not in symbols and count % in_a_second == 0 and not is_next_day:
                count = math.floor(round(value * steps, 4))  # a clock never rounds up to the next second
            return (count if seconds else count - count % (60 if "m" in symbols else 3600)) / steps
        if self.is_libreoffice and (denominator := re.search(r"/([?#]+)", symbols)):
            return float(Fraction(value).limit_denominator(10 ** len(denominator[1]) - 1))
        if self.is_libreoffice and (denominator := re.search(r"\?/([1-9]\d*)", symbols)):
            (rest, whole), parts = math.modf(abs(value)), int(denominator[1])
            return math.copysign(whole + math.ceil(rest * parts - 0.5) / parts, value)
        if self.is_libreoffice and re.fullmatch("[#,0]+%", symbols):
            return math.copysign(math.floor(abs(value) * 100 + 0.5) / 100, value)
        return value


def text_format(code: str) -> tuple[str, str]:
    """Return what a format puts before and after a text."""
    mark = "\ue000"
    if len(code) > _MAX_CODE or "@" not in code:
        return "", ""
    before, _, after = str(format_value(mark, code)).partition(mark)
    return before, after.replace(mark, "")


def _doubt(code: str, symbols: str) -> CellDoubt | None:
    if _SYSTEM.search(code):
        return CellDoubt.REGION
    if re.search("e[+-]", symbols) and not _BARE_SCIENTIFIC.fullmatch(code):
        return CellDoubt.FORMAT  # xlfmt 0.1.0 can drop the bracket before such a number
    is_foreign = any(not _ENGLISH.fullmatch(locale) for locale in _LOCALE.findall(code))
    has_words = _IN_A_LANGUAGE.search(symbols) or "am/pm" in code.lower()
    if _OTHER_NUMERALS.search(code) or _OTHER_CALENDAR.search(symbols) or (is_foreign and has_words):
        return CellDoubt.FORMAT
    return None
