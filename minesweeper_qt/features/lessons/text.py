"""A lesson in words: its study modes, results and moves, and what a screen reader says."""

from ...core.problem import phrase
from ...core.symbols import COVERED, FLAG, HIT_MINE, HOLE, NUMBERS, QUESTION, WRONG_FLAG
from ...knowledge.deck import Topic
from ...knowledge.lesson import STUDY_MODE_NAMES, Lesson, StudyMode
from ...knowledge.visibility import LessonVisibility
from ...records.record import OPENS, Kind
from ...session.session import Cause, Change
from ...storage.database import Database
from ...storage.history import Entry
from ...storage.quests import best_result
from ...ui.board.model import CellLabel
from ...ui.text import BETWEEN, cell_name, seconds, symbol_name, translate
from .labelled_tile import START

_MOST_NAMED = 5  # topics in one line; the card and the recap list them all
_RULES = {
    StudyMode.LEARN: phrase("Lessons", "Labels show on covered cells."),
    StudyMode.RECALL: phrase("Lessons", "Labels are hidden until a cell opens, so remember what is where."),
    StudyMode.EXPLORE: phrase(
        "Lessons", "There are no targets. Opening a topic unfolds the ones related to it."
    ),
}


def study_mode_name(study_mode: StudyMode) -> str:
    return translate("Lessons", STUDY_MODE_NAMES[study_mode])


def study_mode_rule(study_mode: StudyMode) -> str:
    return translate("Lessons", _RULES[study_mode])


def mistakes(count: int) -> str:
    return translate("Lessons", "%n mistake(s)", "", count) if count else translate("Lessons", "No mistakes")


def best_of(lesson: Lesson, database: Database) -> Entry | None:
    key = lesson.result_key
    return None if key is None else database.read(lambda db: best_result(db, key))


def result(entry: Entry) -> str:
    return translate("Lessons", "{mistakes}, {time}").format(
        mistakes=mistakes(entry.summary.mistakes or 0), time=seconds(entry.summary.time_ms or 0)
    )


def move_name(visibility: LessonVisibility, step: int) -> str:
    """Name a step of the history by its topic, or by its place where the label is not to be known."""
    (move, after, _, wrong_flags), lesson = visibility.game.steps[step], visibility.lesson
    if hit := visibility.hit_by(step):
        return translate("Lessons", "{topic}: a target!").format(topic=_called(visibility, hit, seen=True))
    symbol = FLAG if wrong_flags else after.cells[move.row][move.col]
    if lesson.study_mode is StudyMode.EXPLORE:
        text = translate("Lessons", "Unfold {topic}")
    elif move.kind is Kind.OPEN:
        text = translate("Lessons", "Open {topic}")
    elif move.kind is Kind.CHORD:
        text = translate("Lessons", "Chord around {topic}")
    elif move.kind is Kind.FLAG_AROUND:
        text = translate("Lessons", "Flag around {topic}")
    elif symbol == FLAG:
        text = translate("Lessons", "Flag {topic}")
    elif symbol == QUESTION:
        text = translate("Lessons", "Question {topic}")
    else:
        text = translate("Lessons", "Unmark {topic}")
    text = text.format(topic=_called(visibility, lesson.topics[move.row, move.col], seen=move.kind in OPENS))
    if wrong_flags:
        return translate("Lessons", "{move}: %n wrong flag(s)", "", len(wrong_flags)).format(move=text)
    return translate("Lessons", "{move}: complete!").format(move=text) if after.phase.is_over else text


def _called(visibility: LessonVisibility, topic: Topic, seen: bool) -> str:
    if visibility.paused or (visibility.lesson.study_mode is StudyMode.RECALL and not seen):
        row, col = topic.place
        return translate("Lessons", "row {row}, column {col}").format(row=row + 1, col=col + 1)
    return topic.label


def label_of(visibility: LessonVisibility, topic: Topic) -> CellLabel:
    """Return what is shown and said of a topic. Explore has no numbers, so none there is called empty."""
    symbol, text, name, look = visibility.symbol(topic), visibility.label(topic), visibility.name(topic), ""
    unfolded = visibility.lesson.study_mode is StudyMode.EXPLORE and symbol in NUMBERS
    parts = [translate("Lessons", "unfolded") if unfolded else symbol_name(symbol)]
    if symbol != HOLE:
        parts += dict.fromkeys([text, name])
    if visibility.is_hit(topic):
        parts.append(translate("Lessons", "a target that was hit"))
        look = HIT_MINE
    elif visibility.had_wrong_flag(topic):
        parts.append(translate("Lessons", "its flag was wrong"))
        look = WRONG_FLAG + symbol
    elif visibility.is_start(topic) and symbol not in NUMBERS:
        parts.append(translate("Lessons", "safe to start from"))
        look = START if symbol == COVERED else ""
    return CellLabel(text=text, tooltip=name, spoken=_listed(parts), look=look)


def narrate_lesson(visibility: LessonVisibility, change: Change) -> str | None:
    """Return what to announce of a change, or None where the plain game's words will do."""
    index = visibility.game.index
    if change.cause is Cause.UNDO:
        return translate("Lessons", "Undone: {move}").format(move=move_name(visibility, index))
    if change.cause is Cause.REDO:
        return translate("Lessons", "Redone: {move}").format(move=move_name(visibility, index - 1))
    if change.move is None:
        return None
    if visibility.targets:
        return spoken(*mistake_notices(visibility), translate("Lessons", "The recap is in the side panel"))
    hit, wrong = visibility.latest_hit, visibility.latest_wrong_flags
    if (hit or wrong) and (quest := visibility.lesson.quest):
        facts = (hit or wrong[0]).facts
        return spoken(
            *mistake_notices(visibility),
            why_not(visibility.lesson, wrong[0]) if wrong else quest.why,
            *facts,
            _targets_left(change),
        )
    topic = visibility.lesson.topics[change.move.row, change.move.col]
    if visibility.lesson.study_mode is StudyMode.EXPLORE:
        related = _listed([other.label for other in visibility.lesson.deck.related_to(topic)])
        unfolded = related and translate("Lessons", "Unfolded: {topics}").format(topics=related)
        return spoken(topic.title, *topic.facts, unfolded)
    opened = change.before.safe_left - change.after.safe_left
    count = translate("Lessons", "%n cell(s) opened", "", opened)
    if change.move.kind is Kind.CHORD:
        return count
    symbol = visibility.symbol(topic)
    if change.move.kind is Kind.OPEN:
        return spoken(_listed([topic.title, symbol_name(symbol)]), count if opened > 1 else "", *topic.facts)
    mark = translate("Lessons", "mark removed") if symbol == COVERED else symbol_name(symbol)
    if change.move.kind is Kind.FLAG_AROUND:
        mark = translate("Lessons", "%n flag(s) placed", "", change.after.flags - change.before.flags)
    name = visibility.label(topic) or cell_name(*topic.place)
    card = [topic.title, *topic.facts] if symbol == FLAG and visibility.shows_card(topic) else []
    said = _listed([name, mark]), count if opened else "", _targets_left(change)
    return spoken(*said, *(text for text in card if text != name))


def mistake_notices(visibility: LessonVisibility) -> list[str]:
    """Name the mistakes of the last move in force."""
    hit, wrong = visibility.latest_hit, visibility.latest_wrong_flags
    notices = [translate("Lessons", "{topic} is a target").format(topic=hit.title)] if hit else []
    if len(wrong) == 1:
        notices.append(translate("Lessons", "{topic} is not a target").format(topic=wrong[0].title))
    elif wrong:
        notices.append(translate("Lessons", "Not targets: {topics}").format(topics=some_labels(wrong)))
    return notices


def why_not(lesson: Lesson, topic: Topic) -> str:
    """Say why a topic is no target: by the quest's reason, or else by where the topic does belong."""
    if lesson.quest and lesson.quest.why:
        return translate("Lessons", "About the targets: {why}").format(why=lesson.quest.why)
    return belongs_to(lesson, topic)


def belongs_to(lesson: Lesson, topic: Topic) -> str:
    """Name a topic's categories, which are the quests that come with no reason of their own."""
    titles = [quest.title for quest in lesson.deck.quests if not quest.why and topic.place in quest.targets]
    text = translate("Lessons", "It belongs under: {quests}")
    return text.format(quests=BETWEEN.join(titles)) if titles else ""


def some_labels(topics: list[Topic]) -> str:
    return _listed([topic.label for topic in topics[:_MOST_NAMED]] + ["…"] * (len(topics) > _MOST_NAMED))


def spoken(*sentences: str) -> str:
    return translate("Lessons", ". ").join(text.rstrip(".。") for text in sentences if text)


def _listed(parts: list[str]) -> str:
    return translate("Lessons", ", ").join(filter(None, parts))


def _targets_left(change: Change) -> str:
    return translate("Lessons", "Targets left: {left}").format(left=change.after.mines_left)
