"""What can be wrong with a deck, and what is worth a remark. Rows are numbered as in a spreadsheet."""

from enum import Enum

from minesweeper_qt.core.problem import phrase


class DeckFault(Enum):
    TOO_BIG = phrase("Problem", "A deck’s text can be at most {limit} MiB.")
    WORKBOOK_TOO_BIG = phrase("Problem", "A workbook can be at most {limit} MiB.")
    UNPACKED_TOO_BIG = phrase("Problem", "A workbook can be at most {limit} MiB when it is unpacked.")
    SHEETS_TOO_LARGE = phrase(
        "Problem",
        "A workbook can have at most {sheets} sheets and {cells} cells, with nothing filled in beyond "
        "row {rows} or column {columns}. Copy the deck into a new workbook.",
    )
    WORKBOOK = phrase(
        "Problem", "The file is damaged, has a password, or is not an Excel or OpenDocument workbook."
    )
    PASSWORD = phrase("Problem", "The workbook has a password. Save a copy without one.")
    NUMBERS = phrase("Problem", "This is a Numbers document. Export it to Excel, or paste its cells.")
    BINARY_WORKBOOK = phrase("Problem", "This is a binary workbook. Save it as .xlsx, or paste its cells.")
    UNSETTLED = phrase("Problem", "Cell {cell} must be checked. {cause}")
    NOT_IN_DOUBT = phrase("Problem", "“{text}” is not one of the cells to check.")
    EMPTY_WORKBOOK = phrase("Problem", "The workbook is empty.")
    NO_SHEET = phrase("Problem", "No filled sheet is called “{text}”. The workbook has: {sheets}.")
    TOO_MANY_ROWS = phrase("Problem", "Row {row}: a table can have at most {limit} filled rows.")
    TOO_MANY_CELLS = phrase(
        "Problem", "Row {row}: a table can have at most {limit} filled cells, and {across} in a row."
    )
    NO_HEADINGS = phrase(
        "Problem",
        "No row of headings was found in the first {limit} rows. "
        "Head the columns “Term” and “Definition”, or as in the template.",
    )
    USE_TWICE = phrase("Problem", "Columns {first} and {other} cannot both be used for that. Change one.")
    NO_LABEL_CHOSEN = phrase("Problem", "Choose the column that holds the label of each tile.")
    NO_LABEL_COLUMN = phrase(
        "Problem", "Row {row}: the headings lack “Label” or “Term”, the text on each tile."
    )
    HEADING_TWICE = phrase("Problem", "Row {row}: the headings “{first}” and “{text}” mean the same column.")
    HEADING_MISSPELT = phrase(
        "Problem", "Row {row}: the heading “{text}” is unknown. Did you mean “{guess}”?"
    )
    QUOTES = phrase(
        "Problem", "Row {row}: a quotation mark is never closed, or text follows the closing one."
    )
    ENCODING = phrase(
        "Problem",
        "Row {row}: some characters cannot be read. Choose another encoding, or save the file as a workbook.",
    )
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


class DeckRemark(Enum):
    """Something that is filled in but not used, or that was read in one of two possible ways."""

    COLUMN_UNUSED = phrase("Problem", "Column {column} (“{text}”) is not used.")
    COLUMN_FAULTY = phrase(
        "Problem", "Column {column} (“{text}”) is not used, because of this fault. {cause}"
    )
    SHEET_UNUSED = phrase("Problem", "The sheet “{text}” is not used.")
    ROWS_HIDDEN = phrase("Problem", "Hidden rows are not used: {text}.")
    COLUMNS_HIDDEN = phrase("Problem", "Hidden columns are not used: {text}.")
    FIRST_ROW_IS_TOPIC = phrase("Problem", "There are no headings, so row {row} (“{text}”) is a topic.")
    HTML = phrase("Problem", "HTML is read as plain lines, without pictures, first in row {row} (“{text}”).")
    SIMILAR_QUESTS = phrase(
        "Problem", "Row {row}: “{text}” and “{first}” in row {other} differ by a letter, and make two quests."
    )
    ABOVE_HEADINGS = phrase("Problem", "Row {row} (“{text}”) is not used: it is above the headings.")
    HEADINGS_AGAIN = phrase("Problem", "Row {row} is not used: it repeats the headings.")
    ROW_UNUSED = phrase("Problem", "Row {row} (“{text}”) is not used: it has nothing in the deck’s columns.")
    TOTAL = phrase(
        "Problem",
        "Row {row} (“{text}”) is not used: it looks like a total. To make it a topic, put words on its card.",
    )
    TOTAL_AS_TOPIC = phrase("Problem", "Row {row} (“{text}”) is read as a topic, and not as a total.")
    CELL_UNUSED = phrase(
        "Problem", "Row {row}: “{text}” is not used, since this kind of row has no use for it."
    )
    NOT_FILLED_DOWN = phrase(
        "Problem",
        "Each quest has only one target. If “{text}” holds for the rows below it too, repeat it in each.",
    )
    ONE_QUEST = phrase("Problem", "Row {row}: “{text}” is read as one quest. Put semicolons between several.")


class CellDoubt(Enum):
    """Why the text that a sheet shows in a cell cannot be known, so that the teacher must settle it."""

    ERROR = phrase("Problem", "It shows an error.")
    NO_RESULT = phrase("Problem", "Its formula has no saved result.")
    OLD_FORMAT = phrase("Problem", "An .xls file does not tell exactly how it is shown.")
    REGION = phrase("Problem", "Its format depends on the computer’s region.")
    FORMAT = phrase("Problem", "Its number format cannot be followed exactly.")
    SCRIPT = phrase("Problem", "Some of its raised or lowered text has no plain form.")
