import csv
import io
import random
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck import MAX_BYTES, read_deck
from minesweeper_qt.formats.deck.faults import DeckFault
from minesweeper_qt.formats.deck.recognition import is_meant_as_deck
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.modes.knowledge_map import setup_of

SAMPLE = (Path(__file__).parents[1] / "samples" / "deck-v1.csv").read_bytes()
HEADINGS, *BODY = ROWS = list(csv.reader(io.StringIO(SAMPLE.decode())))


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def deck_of(*lines):
    return read_deck("\n".join(lines).encode())


def related(deck, number):
    return [topic.label for topic in deck.related_to(deck.topics[number])]


def labels(deck, places):
    return {deck.topic_at(place).label for place in places}


def test_version_1_is_read():
    deck = read_deck(SAMPLE, title="file name")
    rhine, elbe = deck.topics[:2]
    german, north_sea = deck.quests
    assert (deck.title, deck.description) == ("Rivers", "Six rivers and their cities.")
    assert (deck.width, deck.height) == (3, 3)
    assert (rhine.title, rhine.facts) == ("Rhine", ["Rises in Switzerland.", "Passes Köln, Bonn and Basel."])
    assert (elbe.title, elbe.place) == ("The Elbe", (0, 2))
    assert (german.title, german.why) == ("Flag the rivers of Germany", "Each flows through Germany.")
    assert labels(deck, german.targets) == {"Rhine", "Elbe"}
    assert labels(deck, german.area) == {"Rhine", "Thames", "Rhône", "Seine", "Elbe"}
    assert (north_sea.title, len(north_sea.targets), len(north_sea.area)) == ("North Sea", 3, 6)


FORMS = {
    "semicolons": saved(ROWS, delimiter=";"),
    "tabs": saved(ROWS, delimiter="\t"),
    "byte-order mark": saved(ROWS, "utf-8-sig"),
    "Excel's Unicode text": saved(ROWS, "utf-16", delimiter="\t"),
    "UTF-16 without a mark": saved(ROWS, "utf-16-be"),
    "Windows-1252": saved(ROWS, "cp1252", delimiter=";"),
    "all quoted": saved(ROWS, quoting=csv.QUOTE_ALL),
    "old Mac lines": SAMPLE.replace(b"\n", b"\r"),
    "separator line": b"sep=;\r\n" + saved(ROWS, delimiter=";"),
    "title row": saved([["Rivers, for year 7"] + [""] * 8, [], *ROWS], delimiter=";"),
    "empty rows": saved([[], HEADINGS, [""] * 9, *BODY, [" "], []]),
    "margins": saved([["", *row, "", ""] for row in ROWS]),
    "another order": saved([row[::-1] for row in ROWS]),
    "capitals": saved([[f" {heading.upper()}: " for heading in HEADINGS], *BODY]),
    "longer headings": saved(
        [
            [
                "Label*",
                "Title",
                "Card text",
                "Related topics",
                "Quest tags",
                "Row (optional)",
                "Col",
                "Kind",
                "Area",
            ],
            *BODY,
        ]
    ),
    "Chinese headings": saved(
        [
            ["标签", "标题", "卡片内容", "相关主题", "任务标签", "行（可选）", "列", "行类型", "任务范围"],
            *BODY,
        ]
    ),
    "Chinese punctuation": SAMPLE.replace(b"; E", "、E".encode()).replace(b"; N", "，N".encode()),
    "own column": saved([[*HEADINGS, "Notes"], *([*row, "check"] for row in BODY)]),
    "repeated headings": saved([*ROWS[:4], HEADINGS, *ROWS[4:]]),
    "number formats": SAMPLE.replace(b",1,3,", b',1.00,"3,0",').replace(b",3,2,", ",3E+00,２,".encode()),  # noqa: RUF001
    "ellipsis": SAMPLE.replace(b"..", "…".encode()),
    "loose names": SAMPLE.replace(b"ne; Elbe,German;", b"ne; the  ELBE.,german.;"),
    "decomposed accents": SAMPLE.replace("ô".encode(), "o\u0302".encode(), 1),
    "code fence": b"```csv\n" + SAMPLE + b"```\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_the_file_gives_the_same_deck(form):
    assert FORMS[form] != SAMPLE
    assert is_meant_as_deck(FORMS[form], "")
    assert read_deck(FORMS[form]) == read_deck(SAMPLE)


def test_a_chinese_file_in_gbk_is_read():
    deck = read_deck(
        "标签,卡片,相关主题,任务\n猫,会捉老鼠,狗；鱼,宠物\n狗,看家,,宠物\n鱼,游泳,,\n".encode("gbk")
    )
    assert (related(deck, 0), deck.quests[0].title) == (["狗", "鱼"], "宠物")


def test_the_callers_title_serves_when_the_file_has_none():
    assert read_deck(b"label,card\na,b", title="Week 3").title == "Week 3"


def test_relations_are_mutual_and_never_with_oneself():
    deck = deck_of("label,related", "a,b; a; b", "b,c", "c,")
    assert [related(deck, number) for number in range(3)] == [["b"], ["c", "a"], ["b"]]


def test_a_label_may_hold_a_separator_or_a_full_stop():
    deck = deck_of("label,related", 'a,"Washington, D.C.; ||"', '"Washington, D.C.",', "||,")
    assert related(deck, 0) == ["Washington, D.C.", "||"]


def test_labels_may_differ_by_capitals_alone():
    assert related(deck_of("label,related", "Co,", "CO,", "gas,CO"), 2) == ["CO"]


def test_a_topic_may_be_named_like_a_heading():
    assert [topic.label for topic in deck_of("label,card,notes", "Row,Column,Title").topics] == ["Row"]


@pytest.mark.parametrize("total", [",Total,2,", "Total,2,,", ",Grand total:,,1", ",合计,2,", ",Total: 2,,"])
def test_a_row_of_totals_is_no_topic(total):
    deck = deck_of("number,label,card,quests", "1,Oak,A tree,trees", "2,Fern,No tree,", total)
    assert [topic.label for topic in deck.topics] == ["Oak", "Fern"]


@pytest.mark.parametrize("row", ["Total,What the parts add up to,,", "Total,,1,2", "Total,,,"])
def test_a_topic_may_be_called_total(row):
    assert deck_of("label,card,row,column", "Part,,1,1", row).topics[1].label == "Total"


@pytest.mark.parametrize("nothing", ["-", "—", "N/A", "none", "无"])
def test_a_placeholder_is_neither_a_relation_nor_a_quest(nothing):
    deck = deck_of("label,related,quests", f"Oak,{nothing},trees", f"Fern,,{nothing}")
    assert (related(deck, 0), [quest.title for quest in deck.quests]) == ([], ["trees"])


def test_a_topic_may_be_called_none():
    assert related(deck_of("label,related", "Null,None", "None,"), 0) == ["None"]


def test_markup_and_formulas_stay_as_they_were_typed():
    topic = deck_of("label,card", "<b>,=1+1 &amp; **{x}**").topics[0]
    assert (topic.label, topic.card) == ("<b>", "=1+1 &amp; **{x}**")


def test_topics_without_a_place_go_beside_their_relations():
    a, _, c = deck_of("label,related,row,column", "a,,5,5", "b,,5,12", "c,a,,").topics
    assert max(abs(a.place.row - c.place.row), abs(a.place.col - c.place.col)) == 1


MANY = [f"t{number},q{number}" for number in range(501)]
FAULTS = [
    (DeckFault.NO_LABEL_COLUMN, 2, ["My deck", "tree,card,related", "a,b,"]),
    (DeckFault.HEADING_TWICE, 1, ["label,card,Card text", "a,b,c"]),
    (DeckFault.HEADING_MISSPELT, 1, ["label,card,relatd", "a,b,c"]),
    (DeckFault.QUOTES, 3, ["label,card", "a,b", 'c,"never closed', "d,e"]),
    (DeckFault.ENCODING, 2, ["label,card", "a,caf\ufffd"]),
    (DeckFault.STRAY_CELL, 2, ["label,card", "a,one, two"]),
    (DeckFault.KIND, 2, ["label,kind", "a,mammal"]),
    (DeckFault.DECK_TWICE, 3, ["label,kind", "a,deck", "b,Deck"]),
    (DeckFault.TOO_MANY_ROWS, 10_000, ["label,card,notes", "a,b,", *[",,x"] * 10_000]),
    (DeckFault.TOO_MANY_CELLS, 1, ["label,card" + ",x" * 999]),
    (DeckFault.TOO_MANY_CELLS, 201, ["label,card" + ",x" * 998, *[",," + "y," * 998] * 200]),
    (DeckFault.TOO_MANY_TOPICS, 502, ["label,card", *MANY]),
    (DeckFault.TOO_MANY_QUESTS, 52, ["label,quests", *MANY[:60]]),
    (DeckFault.TOO_MANY_QUESTS, 52, ["label,card,kind", *(f"{line},quest" for line in MANY)]),
    (DeckFault.TOO_LONG, 2, ["label,card", "a" * 41]),
    (DeckFault.TOO_LONG, 2, ["label,card", "a," + "b" * 1001]),
    (DeckFault.TOO_LONG, 2, ["label,quests", "a," + "b" * 121]),
    (DeckFault.NO_LABEL, 2, ["label,card", ",b"]),
    (DeckFault.LABEL_TWICE, 5, ["Title", "label,card", 'a,"two\nlines"', "", " a ,c"]),
    (DeckFault.LABEL_TWICE, 4, ["label,kind", "a,", "q,quest", "Q,quest"]),
    (DeckFault.HALF_PLACE, 2, ["label,row,column", "a,1,"]),
    *((DeckFault.BAD_PLACE, 2, ["label,row,column", f"a,1,{bad}"]) for bad in ["0", "41", "1.5", "B", "nan"]),
    (DeckFault.PLACE_TWICE, 3, ["label,row,column", "a,1,1", "b,1,1"]),
    (DeckFault.UNKNOWN_TOPIC, 2, ["label,related", "a,zebra"]),
    (DeckFault.UNKNOWN_TOPIC, 3, ["label,quests,kind,area", "a,q", "q,,quest,a..z"]),
    (DeckFault.TOPIC_MISSPELT, 2, ["label,related", "a,zebr", "Zebra,"]),
    (DeckFault.AMBIGUOUS_TOPIC, 4, ["label,related", "Co,", "CO,", "a,co"]),
    (DeckFault.NO_TARGETS, 3, ["label,kind", "a,", "q,quest"]),
    (DeckFault.ALL_TARGETS, 2, ["label,quests", "a,q", "b,q"]),
    (DeckFault.OUTSIDE_AREA, 2, ["label,quests,kind,area", "a,q", "b", "q,,quest,b"]),
]


@pytest.mark.parametrize(("fault", "row", "lines"), FAULTS, ids=[case[0].name for case in FAULTS])
def test_a_fault_is_named_with_its_spreadsheet_row(fault, row, lines):
    with pytest.raises(ProblemError, match=f"^Row {row}: ") as caught:
        deck_of(*lines)
    assert caught.value.reason is fault


@pytest.mark.parametrize(
    ("fault", "data"),
    [
        (DeckFault.NO_HEADINGS, b""),
        (DeckFault.NO_HEADINGS, b"cat,purrs\ndog,barks\n"),
        (DeckFault.NO_TOPICS, b"label,card\n,\n"),
        (DeckFault.WORKBOOK, b"PK\x03\x04\x14\x00"),
        (DeckFault.TOO_BIG, b"label,card\n".ljust(MAX_BYTES + 1)),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_that_is_no_deck_is_refused_with_the_cause(fault, data):
    with pytest.raises(ProblemError) as caught:
        read_deck(data)
    assert caught.value.reason is fault


@pytest.mark.parametrize(
    "data", [b"", b"..*\n*..\n", b"row,col\n1,2\n", b'{"label": 1}', bytes(range(256))], ids=len
)
def test_other_files_do_not_look_like_decks(data):
    assert not is_meant_as_deck(data, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_chinese_file_looks_like_a_deck_wherever_its_start_is_cut(encoding, shift):
    assert is_meant_as_deck(("标签,卡片\n" + "a" * shift + "氢,最轻的元素\n" * 3000).encode(encoding), "")


def test_any_damage_gives_a_deck_that_can_be_saved_or_a_problem():
    rng = random.Random(1)
    pieces = [
        b"",
        b'"',
        b",",
        b";",
        b"\n",
        b"\r",
        b"\0",
        b"\xff",
        b"..",
        b"quest",
        b"-1",
        b"{",
        b"\xe2\x80\xa8",
    ]
    decks = 0
    for _ in range(600):
        data = bytearray(rng.choice([SAMPLE, *FORMS.values()]))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 9])] = rng.choice(pieces)
        try:
            deck = read_deck(bytes(data))
        except ProblemError as problem:
            message = str(problem)
        else:
            decks += 1
            for study in Study.exploring(deck), *(Study.of_quest(deck, quest) for quest in deck.quests):
                assert study_of(setup_of(study)) == study
            continue
        assert len(message.splitlines()) == 1
    assert 0 < decks < 600
