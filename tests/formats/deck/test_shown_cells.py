"""A cell reads as its sheet shows it, or is named for the teacher. LibreOffice saved the samples."""

from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.formats.deck.faults import CellDoubt
from minesweeper_qt.formats.deck.reader import DeckChoices, inspect_deck
from tests.formats.workbooks import repacked, workbook

SAMPLES = Path(__file__).parents[1] / "samples"
SHEET = "xl/worksheets/sheet1.xml"
SHOWN = {
    "Salt water": "97%",
    "Majority": "2/3",
    "Dialling code": "0033",
    "Wall": "November 1989",
    "Sprint": "00:19.19",
    "Everest": "8,849 m",
    "Lunch": "12:00",
    "Hastings": "1066",
    "Third": "0.333333333333333",
    "Frost": "-4.5",
    "Sulfate": "SO₄²⁻",
    "Fuel": "²³⁵U",
    "Broken": "",
    "Blank": "",
}


def with_card(write):
    """Return a workbook with one topic, whose card in B2 `write` fills in."""
    rows = [["Term", "Definition"], ["Fact"]]
    return workbook({"A": rows}, lambda book: write(book, book.worksheets()[0]))


def formatted(value, code):
    return with_card(lambda book, sheet: sheet.write("B2", value, book.add_format({"num_format": code})))


def by_libreoffice(value, code):
    return repacked(
        formatted(value, code),
        "docProps/app.xml",
        lambda xml: xml.replace(b"Microsoft Excel", b"LibreOffice"),
    )


def doubts(data):
    return [(cell.name, cell.likeliest, cell.doubt) for cell in inspect_deck(data).doubtful]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_sheet_reads_as_libreoffice_shows_it(kind):
    data = (SAMPLES / f"shown.{kind}").read_bytes()
    asked = {cell.name: cell.likeliest for cell in inspect_deck(data).doubtful}
    assert list(asked) == [*(f"B{row}" for row in (3, 4, 5, 6, 7, 8, 9, 11) if kind == "xls"), "B16"]
    if kind == "xls":
        asked["B11"] = SHOWN["Third"]  # Excel shows fewer digits
    reading = inspect_deck(data, choices=DeckChoices(cells=asked))
    deck = reading.certain_deck()
    assert (deck.title, {topic.label: topic.card for topic in deck.topics}) == ("Facts and figures", SHOWN)
    assert {deck.topic_at(place).label for place in deck.quests[0].targets} == {"Salt water", "Majority"}
    assert list(map(str, reading.remarks)) == [
        "Hidden rows are not used: 15.",
        "Hidden columns are not used: D.",
    ]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (2 / 3, "General", "0.666666667"),
        (0.125, 10, "12.50%"),
        (1.75, 12, "1 3/4"),
        (2.675, "0.00", "2.68"),
        (299792458, 11, "3.00E+08"),
        (87, "0.0E+0", "8.7E+1"),
        (0.5, 48, "500.0E-3"),
        (999.96, 48, "1.0E+3"),
        (-99999.7, 48, "-100.0E+3"),
        (0.3, "0.#%", "30%"),
        (5, '0.##" kg"', "5 kg"),
        (5.05, '0.##" kg"', "5.05 kg"),
        (2e6, '0.#,,"M"', "2M"),
        (5, '"No.#"0', "No.#5"),
        (0.97, 13, "32/33"),
        (1.97, 12, "2"),
        (0.8, "0 ?/?", "0 4/5"),
        (-1234.5, "#,##0 ?/?", "-1,234 1/2"),
        (13 / 8, "?/8", "13/8"),
        (2.5, '#" and "?/?', "2 and 1/2"),
        (-0.02, "# ?/?;(# ?/?)", "(0 )"),
        (-0.02, "?/8", "0/8"),
        (170 / 86400, "[m]", "2"),
        (-44, 'General" AD";General" BC"', "44 BC"),
        (-2.5, 'General" °C"', "-2.5 °C"),
        (1234.5, "[$€-407] #,##0.00", "€ 1,234.50"),
        (-44, '0" AD";0" BC"', "44 BC"),
        (5, 'General" kg"', "5 kg"),
        (32821, 17, "Nov-89"),
        (32821, "[$-809]dddd d mmmm", "Thursday 9 November"),
        (32821, '[$-804]yyyy"年"m"月"', "1989年11月"),
        (7235 / 86400, "h:mm", "2:00"),
        (9.58 / 86400, "mm:ss", "00:10"),
        (1.5, 46, "36:00:00"),
        ("Curie", '"Dr "@', "Dr Curie"),
        (7, ";;;", ""),
    ],
)
def test_a_value_reads_as_excel_shows_it(value, code, shown):
    assert read_deck(formatted(value, code)).topics[0].card == shown


@pytest.mark.parametrize(
    ("value", "code", "likeliest", "doubt"),
    [
        (32821, 14, "1989-11-09", CellDoubt.REGION),
        (32821, 31, "1989年11月9日", CellDoubt.REGION),
        (32821, "[$-F800]d mmmm yyyy", "9 November 1989", CellDoubt.REGION),
        (32821, "[$-40C]mmmm", "November", CellDoubt.FORMAT),
        (12, "[DBNum1]0", "12", CellDoubt.FORMAT),
        (87, "0E+00;(0E+00)", "9E+01", CellDoubt.FORMAT),
        (-3, "yyyy", "-3", CellDoubt.FORMAT),
        (0.5, "?/? " * 10, "0.5", CellDoubt.FORMAT),
        (6.6e9, 12, "6600000000", CellDoubt.FORMAT),
        (7, '0 "of" 12', "7 of 12", CellDoubt.FORMAT),
    ],
)
def test_a_format_that_cannot_be_followed_is_named(value, code, likeliest, doubt):
    assert doubts(formatted(value, code)) == [("B2", likeliest, doubt)]


def test_a_number_that_a_condition_may_format_is_named():
    def write(book, sheet):
        sheet.write("B2", 0.5)
        percent = book.add_format({"num_format": "0.0%"})
        sheet.conditional_format("B1:B9", {"type": "no_blanks", "format": percent})

    assert doubts(with_card(write)) == [("B2", "0.5", CellDoubt.FORMAT)]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (9.58 / 86400, "mm:ss", "00:09"),
        (9.58 / 86400, "mm:ss.0", "00:09.6"),
        (36526.999999, "d mmm hh:mm", "2 Jan 00:00"),
        (0.97, "??/??", "65/67"),
        (1.125, "# ?/4", "1"),
        (1.005, "0%", "100%"),
        (-0.00004567, "General", "-0.00004567"),
        (1 / 30000, "General", "3.33333333333333E-05"),
        (1e15, "General", "1000000000000000"),
        (6.022e23, "General", "6.022E+023"),
        (6.022e23, "@", "6.02200000000000E+23"),
        (1.6e-19, 'General" C"', "0.00000000000000000016 C"),
        (99999.7, "0/0", "699998/7"),
        (345.5 / 86400, "mm:ss", "05:45"),
        (0.75, "h:mm A/P", "6:00 p"),
    ],
)
def test_a_value_that_libreoffice_saved_is_shown_its_way(value, code, shown):
    assert read_deck(by_libreoffice(value, code)).topics[0].card == shown


@pytest.mark.parametrize(
    ("seconds", "code", "likeliest"), [(458.15, "mm:ss.0", "07:38.2"), (345.5, "[h]:mm:ss", "0:05:46")]
)
def test_a_time_that_libreoffice_may_round_either_way_is_named(seconds, code, likeliest):
    assert doubts(by_libreoffice(seconds / 86400, code)) == [("B2", likeliest, CellDoubt.FORMAT)]
    assert doubts(by_libreoffice((seconds + 0.01) / 86400, code)) == []


def test_an_ods_cell_reads_as_its_saved_text_even_for_a_negative_zero():
    def negative_zero(xml):
        return xml.replace(b'value="-4.5"', b'value="-0"').replace(b">-4.5<", b">-0.00E+00<")

    data = repacked((SAMPLES / "shown.ods").read_bytes(), "content.xml", negative_zero)
    deck = inspect_deck(data, choices=DeckChoices(cells={"B16": ""})).certain_deck()
    assert {topic.label: topic.card for topic in deck.topics}["Frost"] == "-0.00E+00"


def test_dates_may_count_from_1904():
    data = repacked(
        formatted(366, "yyyy-mm-dd"),
        "xl/workbook.xml",
        lambda xml: xml.replace(b"<workbookPr", b'<workbookPr date1904="1"'),
    )
    assert read_deck(data).topics[0].card == "1905-01-01"


@pytest.mark.parametrize(
    ("cell", "card"),
    [
        (b'<c t="inlineStr"><is><t>a_x000D_b</t><rPh><t>sound</t></rPh></is></c>', "a\nb"),
        (b'<c r="B2" s="1" t="d"><v>1989-11-09T00:00:00Z</v></c>', "9 Nov 1989"),
    ],
)
def test_cells_as_other_programs_write_them_are_read(cell, card):
    old = b'<c r="B2" s="1"><v>1</v></c>'
    data = repacked(formatted(1, "d mmm yyyy"), SHEET, lambda xml: xml.replace(old, cell))
    assert read_deck(data).topics[0].card == card


def test_raised_text_with_no_plain_form_is_named():
    def write(book, sheet):
        sheet.write_rich_string("B2", "e", book.add_format({"font_script": 1}), "iπ")

    assert doubts(with_card(write)) == [("B2", "e^(iπ)", CellDoubt.SCRIPT)]


@pytest.mark.parametrize("saved", [b"<v>0</v>", b"<v/>", b""])
def test_a_formula_with_no_result_must_be_settled(saved):
    data = with_card(lambda _, sheet: sheet.write_formula("B2", "=6*7"))
    data = repacked(data, SHEET, lambda xml: xml.replace(b"</f><v>0</v>", b"</f>" + saved))
    with pytest.raises(ProblemError, match=r"Cell B2 must be checked\. Its formula has no saved result"):
        read_deck(data)
    assert inspect_deck(data, choices=DeckChoices(cells={"B2": "42"})).certain_deck().topics[0].card == "42"


def test_an_error_is_named_only_in_a_column_that_is_used():
    assert doubts(b"Term,Definition,Page\nOak,#REF!,#N/A\n") == [("B2", "#REF!", CellDoubt.ERROR)]
