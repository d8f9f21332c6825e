"""The words for the ways of playing and for results, which the gallery, the card and the banner share."""

from ...core.problem import phrase
from ...knowledge.lesson import Lesson, Way
from ...storage.database import Database
from ...storage.history import Entry
from ...storage.quests import best_result
from ..words import seconds, translate

_NAMES = {
    Way.LEARN: phrase("Lessons", "Learn"),
    Way.RECALL: phrase("Lessons", "Recall"),
    Way.EXPLORE: phrase("Lessons", "Explore"),
}
_RULES = {
    Way.LEARN: phrase("Lessons", "Labels show on covered cells."),
    Way.RECALL: phrase("Lessons", "Labels are hidden until a cell opens, so remember what is where."),
    Way.EXPLORE: phrase("Lessons", "There are no targets. Opening a topic unfolds the ones related to it."),
}


def way_name(way: Way) -> str:
    return translate("Lessons", _NAMES[way])


def way_rule(way: Way) -> str:
    return translate("Lessons", _RULES[way])


def mistakes(count: int) -> str:
    return translate("Lessons", "%n mistake(s)", "", count) if count else translate("Lessons", "No mistakes")


def best_of(lesson: Lesson, database: Database) -> Entry | None:
    key = lesson.result_key
    return None if key is None else database.read(lambda db: best_result(db, key))


def result(entry: Entry) -> str:
    return translate("Lessons", "{mistakes}, {time}").format(
        mistakes=mistakes(entry.summary.mistakes or 0), time=seconds(entry.summary.time_ms or 0)
    )
