"""Decks in workbooks and on the clipboard. LibreOffice saved the sample workbooks from deck-v1.csv."""

import csv
import io
import random
import struct
from datetime import date, datetime
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.formats.deck.faults import DeckFault
from minesweeper_qt.formats.deck.reader import DeckChoices, inspect_deck
from minesweeper_qt.formats.deck.recognition import is_pasted_deck
from minesweeper_qt.formats.deck.workbooks import MAX_WORKBOOK_BYTES, read_sheets
from minesweeper_qt.formats.deck.workbooks.sheet import MAX_UNPACKED_BYTES
from tests.formats.workbooks import repacked, workbook

SAMPLES = Path(__file__).parents[1] / "samples"
ODS = (SAMPLES / "deck-v1.ods").read_bytes()
TREES = [["Term", "Definition"], ["Oak", "Has acorns."], ["Ash", "Has keys."]]
every_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def fault_of(data):
    with pytest.raises(ProblemError) as caught:
        inspect_deck(data)
    return caught.value.reason


def with_content(tables):
    xml = f"<document><body><spreadsheet>{tables}</spreadsheet></body></document>"
    return repacked(ODS, "content.xml", lambda _: xml.encode())


def copied(rows):
    """Return rows as a spreadsheet puts them on the clipboard."""

    def quoted(cell):
        return '"' + cell.replace('"', '""') + '"' if "\n" in cell else cell

    return "".join("\t".join(map(quoted, row)) + "\r\n" for row in rows)


@every_kind
def test_a_workbook_gives_the_same_deck_as_its_csv(kind):
    assert read_deck((SAMPLES / f"deck-v1.{kind}").read_bytes()) == read_deck(
        (SAMPLES / "deck-v1.csv").read_bytes()
    )


def test_numbers_dates_and_formulas_are_read_as_they_are_shown():
    def finish(book):
        sheet, day = book.worksheets()[0], book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        sheet.write_datetime(4, 1, date(1989, 11, 9), day)
        sheet.write_datetime(5, 1, datetime(1969, 7, 20, 20, 17), day)
        sheet.write_formula(6, 1, "=6*7", None, 42)

    rows = [["Term", "Definition"], [1066, 0.1 + 0.2], [True, 6.022e23], ["007", -3], ["a"], ["b"], ["c"]]
    assert [(topic.label, topic.card) for topic in read_deck(workbook({"A": rows}, finish)).topics] == [
        ("1066", "0.3"),
        ("TRUE", "6.022E+23"),
        ("007", "-3"),
        ("a", "1989-11-09 00:00"),
        ("b", "1969-07-20 20:17"),
        ("c", "42"),
    ]


def test_a_category_merged_down_holds_for_each_of_its_rows():
    rows = [["Category", "Term"], ["", "Oak"], ["", "Ash"], ["", "Fern"]]
    deck = read_deck(workbook({"A": rows}, lambda book: book.worksheets()[0].merge_range("A2:A3", "Trees")))
    assert {deck.topic_at(place).label for place in deck.quests[0].targets} == {"Oak", "Ash"}


def test_rows_and_columns_are_named_as_the_spreadsheet_names_them():
    rows = [[], [], *(["", "", *row] for row in TREES), ["", "", "Elm", "", "ask"]]
    assert list(map(str, inspect_deck(workbook({"A": rows})).remarks)) == ["Column E (“ask”) is not used."]
    with pytest.raises(ProblemError, match="Row 7: the label “Oak” is already used in row 4"):
        read_deck(workbook({"A": [*rows, ["", "", "Oak"]]}))


def test_the_first_visible_sheet_with_headings_is_read_and_the_others_are_named():
    sheets = {"Read me": [["Year 7"]], "Old": [*TREES, ["Elm"]], "Trees": TREES, "Blank": []}
    data = workbook(sheets, lambda book: book.get_worksheet_by_name("Old").hide())
    reading = inspect_deck(data)
    assert (reading.sheet, reading.sheets) == ("Trees", ["Read me", "Trees", "Old"])
    assert [remark.details["text"] for remark in reading.remarks] == ["Read me", "Old"]
    assert len(inspect_deck(data, choices=DeckChoices(sheet="Old")).certain_deck().topics) == 3


@pytest.mark.parametrize("cell", ["A10000", "CW2", "XFD1048576"])
def test_a_sheet_past_the_limits_is_refused(cell):
    data = workbook({"A": TREES}, lambda book: book.worksheets()[0].write(cell, "x"))
    assert fault_of(data) is DeckFault.SHEETS_TOO_LARGE


def test_formatting_far_out_is_no_content():
    def finish(book):
        book.worksheets()[0].write_blank("XFD1048576", None, book.add_format({"bold": True}))

    assert read_deck(workbook({"A": TREES}, finish)) == read_deck(workbook({"A": TREES}))


def test_an_ods_row_that_is_repeated_a_million_times_is_refused_unless_it_is_empty():
    def with_rows(cell):
        rows = b'<table:table-row table:number-rows-repeated="1048000">%b</table:table-row>' % cell
        return repacked(
            ODS, "content.xml", lambda xml: xml.replace(b"</table:table>", rows + b"</table:table>")
        )

    filled = (
        b'<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="90"/>'
    )
    assert fault_of(with_rows(filled)) is DeckFault.SHEETS_TOO_LARGE
    dense = with_rows(filled)
    dense = repacked(dense, "content.xml", lambda xml: xml.replace(b'"1048000"', b'"2300"'))
    assert fault_of(dense) is DeckFault.SHEETS_TOO_LARGE  # within the rows and columns, but too many cells
    assert read_deck(with_rows(b"<table:table-cell/>")) == read_deck(ODS)


@pytest.mark.parametrize("how", ["shared", "merged", "repeated"])
def test_a_long_text_counts_in_each_cell_that_shows_it(how):
    text = "ab " * 10_000
    if how == "shared":
        data = workbook({"A": [[text]] * 1200})
    elif how == "merged":
        rows = [[number] for number in range(1200)]
        data = workbook({"A": rows}, lambda book: book.worksheets()[0].merge_range("B1:B1200", text))
    else:
        row = f'<table-row number-rows-repeated="1200"><table-cell><p>{text}</p></table-cell></table-row>'
        data = with_content(f'<table name="A">{row}</table>')
    assert fault_of(data) is DeckFault.UNPACKED_TOO_BIG


def test_two_sheets_cannot_be_one_part():
    data = workbook({"A": TREES, "B": TREES})
    data = repacked(data, "xl/_rels/workbook.xml.rels", lambda xml: xml.replace(b"sheet2", b"sheet1"))
    assert fault_of(data) is DeckFault.WORKBOOK


def test_xml_that_is_nested_deeper_than_a_spreadsheet_would_is_refused():
    assert fault_of(with_content("<a>" * 90 + "</a>" * 90)) is DeckFault.EMPTY_WORKBOOK
    assert fault_of(with_content("<a>" * 110 + "</a>" * 110)) is DeckFault.WORKBOOK


def test_a_namespace_is_not_taken_for_the_attribute_of_its_name():
    row = '<table-row xmlns:visibility="x"><table-cell><p>Oak</p></table-cell></table-row>'
    assert read_sheets(with_content(f'<table name="A">{row}</table>'))["A"].rows == [(1, {0: "Oak"})]


@pytest.mark.parametrize(("areas", "doubtful"), [(100, []), (101, ["A1"])])
def test_with_very_many_conditional_formats_every_number_is_checked(areas, doubtful):
    def finish(book):
        rule = {"type": "no_blanks", "format": book.add_format({"num_format": "0.0%"})}
        for row in range(areas):
            book.worksheets()[0].conditional_format(row, 5, row, 5, rule)

    table = read_sheets(workbook({"A": [[1, "Oak"]]}, finish))["A"]
    assert [cell.name for cell in table.doubtful] == doubtful


def test_too_many_sheets_are_refused():
    assert fault_of(workbook({f"S{number}": [] for number in range(51)})) is DeckFault.SHEETS_TOO_LARGE


def test_a_workbook_that_is_too_large_packed_or_unpacked_is_refused():
    assert fault_of(ODS.ljust(MAX_WORKBOOK_BYTES + 1)) is DeckFault.WORKBOOK_TOO_BIG
    large = repacked(ODS, "blank", lambda _: bytes(MAX_UNPACKED_BYTES))
    assert fault_of(large) is DeckFault.UNPACKED_TOO_BIG
    understated = large.replace(struct.pack("<I", MAX_UNPACKED_BYTES), struct.pack("<I", 10))
    assert fault_of(understated) is DeckFault.WORKBOOK


def test_other_files_are_refused_by_cause():
    assert (
        fault_of(ODS.replace(b"\x08\x08\x08\x00", b"\x08\x08\x0e\x00")) is DeckFault.WORKBOOK
    )  # marked as LZMA
    assert fault_of(workbook({"A": []})) is DeckFault.EMPTY_WORKBOOK
    assert fault_of(repacked(ODS, "Index/Document.iwa", bytes)) is DeckFault.NUMBERS
    assert fault_of(repacked(ODS, "xl/workbook.bin", bytes)) is DeckFault.BINARY_WORKBOOK
    locked = b"<manifest><file-entry><encryption-data/></file-entry></manifest>"
    assert fault_of(repacked(ODS, "META-INF/manifest.xml", lambda _: locked)) is DeckFault.PASSWORD
    declared = repacked(ODS, "content.xml", lambda xml: xml.replace(b"?>", b"?><!DOCTYPE a>", 1))
    assert fault_of(declared) is DeckFault.WORKBOOK
    assert fault_of((SAMPLES / "deck-with-password.xlsx").read_bytes()) is DeckFault.PASSWORD


@every_kind
def test_any_damage_gives_a_deck_or_a_problem(kind):
    rng, sample, refused = random.Random(1), (SAMPLES / f"deck-v1.{kind}").read_bytes(), 0
    for _ in range(50):
        data = bytearray(sample)
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(4, len(data))] = rng.randrange(256)
        try:
            assert read_deck(bytes(data[: rng.choice([len(data), rng.randrange(4, len(data))])])).topics
        except ProblemError:
            refused += 1
    assert refused > 20


def test_any_table_is_read_the_same_from_a_workbook_a_csv_file_and_the_clipboard():
    rng = random.Random(2)
    pieces = ["oak", "Ünï", "鲸", '"big"', '5"', ", ", ";", "|", "=1+1", "<b>", "&amp;", " ", "\n", "'", "🐋"]
    for _ in range(25):
        cards = ["".join(rng.choices(pieces, k=rng.randint(0, 6))) for _ in range(rng.randint(1, 8))]
        rows = [
            ["Term", "Definition"],
            *([f"{rng.choice(pieces[:4])}{n}", card] for n, card in enumerate(cards)),
        ]
        text = io.StringIO()
        csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
        for source in workbook({"A": rows}), text.getvalue().encode("utf-8-sig"), copied(rows):
            topics = inspect_deck(source, choices=DeckChoices(reads_html=False)).certain_deck().topics
            assert [(topic.label, topic.card.split()) for topic in topics] == [
                (label, card.split()) for label, card in rows[1:]
            ]


@pytest.mark.parametrize(
    "text", [copied(TREES), copied(TREES[1:]), "Term,Definition\nOak,Tall", "猫头鹰\t夜间捕食\n企鹅\t不会飞"]
)
def test_pasted_cells_are_told_from_a_board(text):
    assert is_pasted_deck(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1\t*\n1\t1\n",
        "my expert board\n1\t*\n1\t1\n",
        "mine\tsafe\nsafe\tsafe\nsafe\tmine\n",
        "some words, here\nand more, there",
    ],
)
def test_a_pasted_board_is_not_taken_for_cells(text):
    assert not is_pasted_deck(text)


@pytest.mark.parametrize(
    "text", [f"```tsv\n{copied(TREES)}```\n", copied([[f'"{cell}"' for cell in row] for row in TREES])]
)
def test_the_text_of_a_file_with_tabs_can_be_pasted_too(text):
    assert inspect_deck(text).certain_deck() == inspect_deck(copied(TREES)).certain_deck()
