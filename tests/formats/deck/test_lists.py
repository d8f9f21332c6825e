"""Lists as people have them: from Anki and Quizlet, with HTML, slips in their tags, and titles."""

import pytest

from minesweeper_qt.formats.deck import read_deck
from minesweeper_qt.formats.deck.faults import DeckFault, DeckRemark
from minesweeper_qt.formats.deck.reader import DeckChoices, inspect_deck
from minesweeper_qt.formats.deck.recognition import is_meant_as_deck, is_pasted_deck

ANKI = """\
#separator:{name}
#html:true
#guid column:1
#deck column:2
#tags column:6
a1|Music::Year 7::Strings|Viola|"Held <b>under</b> the chin<br>[sound:viola.mp3]"|extra|bowed music leech
"#b2"|Music::Year 7::Strings|<div>Cello</div>|Has a {{{{c1::spike::part}}}}<img src=c.png>||bowed low music
c3|Music::Year 7::Brass|Tuba|Blown||low music
"""
QUIZLET = 'le chat\tcat, tom\nle nom\tname\nbonjour\t"hello" by day\nun\tone'


def cards(deck):
    return {topic.label: topic.card for topic in deck.topics}


def reasons(source):
    return [remark.reason for remark in inspect_deck(source).remarks]


@pytest.mark.parametrize(("name", "separator"), [("tab", "\t"), ("Semicolon", ";"), ("|", "|"), ("tab", ",")])
def test_ankis_export_gives_its_notes_its_tags_and_its_name(name, separator):
    text = ANKI.replace("|", separator).format(name=name)
    assert is_pasted_deck(text)
    assert is_meant_as_deck(text.encode(), ".txt")
    for source in text, text.replace("\n", "\r\n").encode("utf-8-sig"):
        deck = inspect_deck(source).certain_deck()
        assert cards(deck) == {"Viola": "Held under the chin", "Cello": "Has a spike", "Tuba": "Blown"}
        assert [(quest.title, len(quest.targets)) for quest in deck.quests] == [("bowed", 2), ("low", 2)]
        assert deck.title == "Music: Year 7"
        assert reasons(source) == [DeckRemark.HTML, DeckRemark.COLUMN_UNUSED]


def test_an_export_that_says_it_has_no_html_keeps_its_tags_as_text():
    assert cards(read_deck(b"#separator:tab\n#html:false\nBold\t<b>x</b>\n")) == {"Bold": "<b>x</b>"}


@pytest.mark.parametrize("extension", ["", ".txt", ".dat"])
def test_quizlets_two_columns_are_a_deck_under_any_name(extension):
    assert is_meant_as_deck(QUIZLET.encode(), extension)
    assert cards(read_deck(QUIZLET.encode())) == dict(line.split("\t") for line in QUIZLET.splitlines())
    assert reasons(QUIZLET) == [DeckRemark.FIRST_ROW_IS_TOPIC]


def test_words_in_a_list_are_not_taken_for_its_headings():
    assert len(read_deck(f"{QUIZLET}\nback\tfront\ndeux\ttwo".encode()).topics) == 6


@pytest.mark.parametrize("text", ["Oak\tHas acorns\nand lobes\nAsh\tHas keys", "Pays,Capitale\nPérou,Lima"])
def test_a_list_that_may_be_something_else_is_not_taken_on_trust(text):
    assert inspect_deck(text).doubts[0].reason is DeckFault.NO_HEADINGS


@pytest.mark.parametrize("board", [b"1\t*\n1\t1\n", b"mine\tsafe\nsafe\tmine\n", b"3,4\n5,6\n7,8\n1,2\n"])
def test_a_narrow_board_is_no_list(board):
    assert not is_meant_as_deck(board, ".txt")


@pytest.mark.parametrize(
    ("html", "card"),
    [
        ("<p>One</p><P class='a'>Two<BR/>Three</P>", "One\nTwo\nThree"),
        ("<ul><li>x &lt; 3</li><li>caf&eacute;&#33;</li></ul>", "x < 3\ncafé!"),
        ("CO<sub>2</sub> in m<sup><i>3</i></sup>, e<sup>iπ</sup>", "CO₂ in m³, e^(iπ)"),
        ("<i>List<String></i> &amp;lt; R&D &copy=1", "List<String> &lt; R&D &copy=1"),
        ("a<b and c>d", "a<b and c>d"),
        ("Wrap it in <b> or <em>", "Wrap it in <b> or <em>"),
        ("<br>", "<br>"),
    ],
)
def test_simple_html_becomes_plain_lines_and_other_text_stays(html, card):
    text = f"Term\tDefinition\nx\t{html}"
    assert cards(inspect_deck(text).certain_deck()) == {"x": card}
    assert reasons(text) == [DeckRemark.HTML] * (html != card)
    assert cards(inspect_deck(text, choices=DeckChoices(reads_html=False)).certain_deck()) == {"x": html}


@pytest.mark.parametrize(
    ("first", "second", "is_slip"),
    [
        ("Metal", "Metals", True),
        ("Reptiles", "reptile", True),
        ("Nouns", "Nonus", True),
        ("Grey", "Gray", True),
        ("哺乳动物", "哺乳動物", True),
        ("Week 1", "Week 12", False),
        ("Set A", "Set B", False),
        ("Henry VII", "Henry VIII", False),
        ("动物", "植物", False),
        ("Verbs", "Adverbs", False),
    ],
)
def test_tags_that_differ_by_a_letter_get_a_remark(first, second, is_slip):
    remarks = inspect_deck(f"label,tags\na,{first}\nb,{second}\nc,").remarks
    assert [(each.details["first"], each.details["text"]) for each in remarks] == [(first, second)] * is_slip


@pytest.mark.parametrize(
    ("text", "title", "remarks"),
    [
        ("Our trees,\n\nBy Ann\nTerm,Definition\nOak,Tall", "Our trees", [DeckRemark.ABOVE_HEADINGS]),
        ("Our trees\nOak\tTall\nAsh\tThin", "Our trees", [DeckRemark.FIRST_ROW_IS_TOPIC]),
        ("2026\nTerm,Definition\nOak,Tall", "file", [DeckRemark.ABOVE_HEADINGS]),
        ("Draft\nlabel,kind\nWoods,deck\nOak,", "Woods", [DeckRemark.ABOVE_HEADINGS]),
    ],
)
def test_a_title_row_names_the_deck(text, title, remarks):
    assert (read_deck(text.encode(), "file").title, reasons(text)) == (title, remarks)
