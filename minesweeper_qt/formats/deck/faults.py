"""What can be wrong with a deck's CSV file. Rows are numbered as a spreadsheet numbers them."""

from enum import Enum

from ...core.problem import phrase


class DeckFault(Enum):
    TOO_BIG = phrase("Problem", "A deck file can be at most {limit} MiB.")
    WORKBOOK = phrase("Problem", "This is a workbook or an archive. In the spreadsheet, save it as CSV.")
    NO_HEADINGS = phrase(
        "Problem",
        "No row of headings was found in the first {limit} rows. "
        "A deck needs the heading “label” and at least one of “card”, “related” and “quests”.",
    )
    NO_LABEL_COLUMN = phrase("Problem", "Row {row}: the headings lack “label”, the text on each tile.")
    HEADING_TWICE = phrase("Problem", "Row {row}: the headings “{first}” and “{text}” mean the same column.")
    HEADING_MISSPELT = phrase(
        "Problem", "Row {row}: the heading “{text}” is unknown. Did you mean “{guess}”?"
    )
    QUOTES = phrase(
        "Problem", "Row {row}: a quotation mark is never closed, or text follows the closing one."
    )
    ENCODING = phrase("Problem", "Row {row}: some characters cannot be read. Save the file as CSV UTF-8.")
    STRAY_CELL = phrase(
        "Problem",
        "Row {row}: “{text}” is under no heading. Give its column one, "
        "or put quotation marks around text that holds the separator.",
    )
    KIND = phrase("Problem", "Row {row}: the kind “{text}” is unknown. Use “topic”, “quest” or “deck”.")
    DECK_TWICE = phrase("Problem", "Row {row}: row {other} already describes the deck.")
    NO_TOPICS = phrase("Problem", "There are no topics below the headings.")
    TOO_MANY_TOPICS = phrase("Problem", "Row {row}: a deck can have at most {limit} topics.")
    TOO_MANY_QUESTS = phrase("Problem", "Row {row}: a deck can have at most {limit} quests.")
    TOO_LONG = phrase("Problem", "Row {row}: “{text}” has {length} characters, and the limit is {limit}.")
    NO_LABEL = phrase("Problem", "Row {row}: the label is empty.")
    LABEL_TWICE = phrase("Problem", "Row {row}: the label “{text}” is already used in row {other}.")
    HALF_PLACE = phrase("Problem", "Row {row}: give both a row and a column for “{text}”, or neither.")
    BAD_PLACE = phrase(
        "Problem", "Row {row}: a row or column must be a whole number from 1 to {limit}, not “{text}”."
    )
    PLACE_TWICE = phrase("Problem", "Row {row}: “{text}” is in the same place as “{first}” in row {other}.")
    UNKNOWN_TOPIC = phrase("Problem", "Row {row}: no topic has the label “{text}”.")
    TOPIC_MISSPELT = phrase("Problem", "Row {row}: no topic has the label “{text}”. Did you mean “{guess}”?")
    AMBIGUOUS_TOPIC = phrase(
        "Problem", "Row {row}: “{text}” could mean the topic in row {first} or the one in row {other}."
    )
    NO_TARGETS = phrase("Problem", "Row {row}: no topic has the quest tag “{text}”.")
    ALL_TARGETS = phrase(
        "Problem", "Row {row}: every topic in the quest “{text}” is a target, so none is left to open."
    )
    OUTSIDE_AREA = phrase(
        "Problem", "Row {row}: “{text}” is a target of the quest in row {other}, but outside its area."
    )
