"""The headings that teachers write, and the account of all that is not used."""

import json
import random

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.formats.deck.faults import DeckFault, DeckRemark
from minesweeper_qt.formats.deck.headings import ColumnUse
from minesweeper_qt.formats.deck.reader import DeckChoices, inspect_deck
from tests.shared_data import DATA, needs_data

LABEL, CARD, QUESTS = ColumnUse.LABEL, ColumnUse.CARD, ColumnUse.QUESTS
BODY = "Oak,Has acorns.,Trees", "Ash,Has keys.,Trees", "Fern,Has spores.,"


def reading_of(*lines, **choices):
    return inspect_deck("\n".join(lines).encode(), choices=DeckChoices(**choices))


def uses(reading):
    return [column.use for column in reading.columns]


def remarks(reading):
    return [str(remark) for remark in reading.remarks]


def quests(*cells):
    rows = (f'Topic {number},"{cell}"' for number, cell in enumerate([*cells, ""]))
    return {
        quest.title: len(quest.targets) for quest in reading_of("label,quests", *rows).certain_deck().quests
    }


@pytest.mark.parametrize(
    "headings",
    [
        "Term,Definition,Category",
        "Topic,Description,Category",
        "Question,Answer,Category",
        "名称 Term,说明 Definition,分类/Category",
        "Term/Concept,Definition 1,Category",
        "Key word,Meaning,Topic",
        "Title,Description,Group",
        "label,definition,quests",
        "名称,说明,分类",
        "名稱,說明,分類",
        "術語,定義,類別",
        "標籤,卡片內容,任務",
    ],
)
def test_teachers_headings_give_the_same_deck_as_the_formats_own(headings):
    reading = reading_of(headings, *BODY)
    assert reading.certain_deck() == reading_of("label,card,quests", *BODY).certain_deck()
    assert (uses(reading), remarks(reading)) == ([LABEL, CARD, QUESTS], [])


def test_rows_and_columns_are_read_as_in_taiwan_where_the_headings_show_it():
    deck = reading_of("名稱,列,欄,行類型", "甲,1,1,", "乙,1,3,知識點").certain_deck()
    assert (deck.width, deck.height) == (3, 1)


def test_several_columns_of_card_text_each_give_a_line():
    deck = reading_of("Term,Definition,Description", "Oak,A tree.,Has acorns.").certain_deck()
    assert deck.topics[0].facts == ["A tree.", "Has acorns."]


def test_beside_the_formats_own_heading_an_everyday_one_is_the_authors_notes():
    reading = reading_of("label,card,Definition,Name", "Oak,A tree.,to do,Quercus")
    assert reading.certain_deck().topics[0].card == "A tree."
    assert remarks(reading) == ["Column C (“Definition”) is not used.", "Column D (“Name”) is not used."]


@pytest.mark.parametrize("headings", ["label,card,Category", "Term,Definition,Category"])
def test_a_category_that_makes_no_quest_is_left_out_with_the_cause(headings):
    reading = reading_of(headings, *BODY[:2])
    assert (reading.certain_deck().quests, uses(reading)) == ((), [LABEL, CARD, None])
    assert "every topic in the quest “Trees” is a target" in remarks(reading)[0]


def test_a_definition_that_is_too_long_is_a_fault_and_is_not_left_out():
    assert reading_of("Term,Definition", "Oak," + "x" * 1001).outcome.reason is DeckFault.TOO_LONG


@pytest.mark.parametrize(
    ("lines", "doubt", "guess"),
    [
        (["1,Oak,A tree", "2,Fern,No tree"], DeckFault.NO_HEADINGS, [None, LABEL, CARD]),
        (["Plant,Definition", "Oak,A tree"], DeckFault.NO_HEADINGS, [LABEL, CARD]),
        (["Plant,Definition,Category", *BODY], DeckFault.NO_LABEL_COLUMN, [LABEL, CARD, QUESTS]),
        (["label,card,qests", *BODY], DeckFault.HEADING_MISSPELT, [LABEL, CARD, QUESTS]),
        (["label,card", *BODY], DeckFault.STRAY_CELL, [LABEL, CARD, None]),
    ],
)
def test_unclear_headings_give_a_guess_that_is_never_taken_unseen(lines, doubt, guess):
    reading = reading_of(*lines)
    assert (uses(reading), reading.outcome.topics[0].label) == (guess, "Oak")
    with pytest.raises(ProblemError) as caught:
        reading.certain_deck()
    assert caught.value.reason is doubt


def test_the_teachers_choices_decide():
    lines = "Land,Capital,Part", "Peru,Lima,South", "Cuba,Havana,"
    deck = reading_of(*lines, has_headings=True, uses={1: LABEL, 0: CARD, 2: QUESTS}).certain_deck()
    assert [(topic.label, topic.card) for topic in deck.topics] == [("Lima", "Peru"), ("Havana", "Cuba")]
    assert [quest.title for quest in deck.quests] == ["South"]
    assert reading_of("Name,Word", "Oak,Tall", has_headings=False).outcome.topics[0].label == "Name"
    assert reading_of(*lines, uses={0: CARD}).outcome.reason is DeckFault.NO_LABEL_CHOSEN
    assert reading_of(*lines, uses={0: LABEL, 2: LABEL}).outcome.reason is DeckFault.USE_TWICE


def test_every_row_that_is_left_out_is_named():
    headings = "label,card,notes,area"
    reading = reading_of(
        "Year 7,Spring,,", headings, "Oak,Tall,,north", ",,ask Sam,", headings, "Ash,Tall,,", "Total,2,,"
    )
    assert [(remark.reason, remark.details.get("row")) for remark in reading.remarks] == [
        (DeckRemark.COLUMN_UNUSED, None),
        (DeckRemark.ABOVE_HEADINGS, 1),
        (DeckRemark.ROW_UNUSED, 4),
        (DeckRemark.HEADINGS_AGAIN, 5),
        (DeckRemark.TOTAL, 7),
        (DeckRemark.CELL_UNUSED, 3),
    ]


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("label", ["Total", "Subtotal", "合计"])
def test_a_topic_called_total_with_a_figure_on_its_card_stays(label, place):
    rows = [*BODY[:place], f"{label},12,", *BODY[place:]]
    assert reading_of("label,card,quests", *rows).certain_deck().topics[place].label == label


@pytest.mark.parametrize(("total", "topics"), [("Total,4,4", 3), ("Total,2,2", 4)])
def test_a_total_of_the_places_is_told_from_a_topic_with_a_place(total, topics):
    reading = reading_of("label,row,column", "a,1,1", "b,1,2", "c,2,1", total)
    assert (len(reading.certain_deck().topics), len(reading.remarks)) == (topics, 1)


def test_no_filled_cell_is_ever_dropped_in_silence():
    rng = random.Random(3)
    others = ["Definition", "card", "Category", "Notes", "", "说明", "Name", "Page", "title", "Topic"]
    decks = 0
    for _ in range(150):
        headings = [rng.choice(["Term", "label"]), *rng.sample(others, rng.randint(1, 4))]
        rows = [[f"r{r}c{c}" * (rng.random() < 0.85) for c in range(len(headings))] for r in range(2, 6)]
        reading = reading_of(*map(",".join, [headings, *rows]))
        if not isinstance(reading.outcome, ProblemError):
            decks += 1
            told = " ".join(remarks(reading))
            for r, row in enumerate(rows, 2):
                for c, cell in enumerate(row):
                    assert (
                        cell in repr(reading.outcome)
                        or f"Column {'ABCDE'[c]} " in told
                        or f"Row {r} " in told
                    )
    assert decks > 50


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Flag the tall, old trees"] * 2, {"Flag the tall, old trees": 2}),
        (["Tall, very old trees"], {"Tall, very old trees": 1}),
        (
            ["Flag the tall, old trees", "Flag the tall, young trees"],
            {"Flag the tall, old trees": 1, "Flag the tall, young trees": 1},
        ),
        (
            ["Flag the oaks, elms and limes; wet", "Flag the oaks"],
            {"Flag the oaks, elms and limes": 1, "wet": 1, "Flag the oaks": 1},
        ),
        (["Flag the tall, old trees, Flag the ferns"], {"Flag the tall, old trees": 1, "Flag the ferns": 1}),
        (["标出高大、古老的树"], {"标出高大、古老的树": 1}),
        (["Over 1,000 km", "Over 1,000,000 km"], {"Over 1,000 km": 1, "Over 1,000,000 km": 1}),
        (["101,102"], {"101": 1, "102": 1}),
        (["tall, old"], {"tall": 1, "old": 1}),
        (["高大、古老"], {"高大": 1, "古老": 1}),
        (["tall trees, old trees", "old trees"], {"tall trees": 1, "old trees": 2}),
        (
            ["tall trees, old trees", "tall trees, wet ground"],
            {"tall trees": 2, "old trees": 1, "wet ground": 1},
        ),
        (["Flag the trees, wet", "wet"], {"Flag the trees": 1, "wet": 2}),
    ],
)
def test_a_comma_parts_quests_only_in_a_list(cells, expected):
    assert quests(*cells) == expected


def test_a_quest_that_might_be_two_gets_a_remark():
    reading = reading_of("label,quests", 'Oak,"tall trees, old trees"', "Fern,")
    assert [remark.reason for remark in reading.remarks] == [DeckRemark.ONE_QUEST]


@pytest.mark.parametrize("rule", ["|---|---|", "| :-- | --: |"])
def test_the_rule_of_a_markdown_table_is_no_topic(rule):
    deck = reading_of("| Term | Definition |", rule, "| Oak | A tree |", "| - | Minus |").certain_deck()
    assert [topic.label for topic in deck.topics] == ["Oak", "-"]


def test_a_teachers_own_kind_column_is_left_out_with_the_cause():
    reading = reading_of("Name,Kind,Description", "Oak,tree,Tall", "Cat,animal,Small")
    assert [topic.card for topic in reading.certain_deck().topics] == ["Tall", "Small"]
    assert [remark.reason for remark in reading.remarks] == [DeckRemark.COLUMN_FAULTY]


def test_a_category_that_is_written_only_at_the_top_of_its_rows_gets_a_remark():
    reading = reading_of("Category,Term", "Plants,Oak", ",Rose", "Animals,Cat", ",Dog")
    assert [remark.reason for remark in reading.remarks] == [DeckRemark.NOT_FILLED_DOWN]


@needs_data
def test_the_reference_decks_are_read():
    folder = DATA / "cases" / "decks"
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        deck = read_deck((folder / name).read_bytes())
        found = {
            "topics": len(deck.topics),
            "quests": [quest.title for quest in deck.quests],
            "has_label": next((t.label for t in deck.topics if t.label == expected.get("has_label")), None),
            "has_card": next((t.card for t in deck.topics if t.card == expected.get("has_card")), None),
        }
        assert {key: found[key] for key in expected} == expected, name
