"""A study in words: its study modes, results and moves, and what a screen reader says."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import COVERED, FLAG, HIT_MINE, HOLE, NUMBERS, QUESTION, WRONG_FLAG
from minesweeper_qt.knowledge.deck import Topic
from minesweeper_qt.knowledge.score import Score
from minesweeper_qt.knowledge.study import STUDY_MODE_NAMES, Study, StudyMode
from minesweeper_qt.knowledge.visibility import StudyVisibility
from minesweeper_qt.records.record import OPENS, PENCIL, Kind
from minesweeper_qt.session.session import Cause, Change
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.queries.history import Entry
from minesweeper_qt.storage.queries.map_results import best_result, score_of
from minesweeper_qt.ui.board.model import CellLabel
from minesweeper_qt.ui.text import BETWEEN, cell_name, pencil_title, seconds, symbol_name, translate

from .drawing.labelled_tile import START

_MOST_NAMED = 5  # topics in one line; the card and the recap list them all
_RULES = {
    StudyMode.LEARN: phrase("Maps", "Labels show on covered cells."),
    StudyMode.RECALL: phrase("Maps", "Labels are hidden until a cell opens, so remember what is where."),
    StudyMode.EXPLORE: phrase(
        "Maps", "There are no targets. Opening a topic unfolds the ones related to it."
    ),
}


def study_mode_name(study_mode: StudyMode) -> str:
    return translate("Maps", STUDY_MODE_NAMES[study_mode])


def study_mode_rule(study_mode: StudyMode) -> str:
    return translate("Maps", _RULES[study_mode])


def mistakes(count: int) -> str:
    return translate("Maps", "%n mistake(s)", "", count) if count else translate("Maps", "No mistakes")


def best_of(study: Study, database: Database) -> Entry | None:
    key = study.result_key
    return None if key is None else database.read(lambda db: best_result(db, key))


def out_of(score: Score) -> str:
    return translate("Maps", "{points} of {targets}").format(points=score.points, targets=score.targets)


def result(entry: Entry) -> str:
    score = score_of(entry)
    return listed([out_of(score) if score else "", seconds(entry.summary.time_ms or 0)])


def move_name(visibility: StudyVisibility, step: int) -> str:
    """Name a step of the history by its topic, or by its place where the label is not to be known."""
    (move, after, _, wrong_flags), study = visibility.game.steps[step], visibility.study
    if move.kind in PENCIL:
        topic = study.topics.get((move.row, move.col))
        return pencil_title(move, after, _called(visibility, topic, seen=False) if topic else "")
    if hit := visibility.hit_by(step):
        return translate("Maps", "{topic}: a target!").format(topic=_called(visibility, hit, seen=True))
    symbol = FLAG if wrong_flags else after.cells[move.row][move.col]
    if study.study_mode is StudyMode.EXPLORE:
        text = translate("Maps", "Unfold {topic}")
    elif move.kind is Kind.OPEN:
        text = translate("Maps", "Open {topic}")
    elif move.kind is Kind.CHORD:
        text = translate("Maps", "Chord around {topic}")
    elif move.kind is Kind.FLAG_AROUND:
        text = translate("Maps", "Flag around {topic}")
    elif symbol == FLAG:
        text = translate("Maps", "Flag {topic}")
    elif symbol == QUESTION:
        text = translate("Maps", "Question {topic}")
    else:
        text = translate("Maps", "Unmark {topic}")
    text = text.format(topic=_called(visibility, study.topics[move.row, move.col], seen=move.kind in OPENS))
    if wrong_flags:
        return translate("Maps", "{move}: %n wrong flag(s)", "", len(wrong_flags)).format(move=text)
    return translate("Maps", "{move}: complete!").format(move=text) if after.phase.is_over else text


def _called(visibility: StudyVisibility, topic: Topic, seen: bool) -> str:
    if visibility.paused or (visibility.study.study_mode is StudyMode.RECALL and not seen):
        row, col = topic.place
        return translate("Maps", "row {row}, column {col}").format(row=row + 1, col=col + 1)
    return topic.label


def label_of(visibility: StudyVisibility, topic: Topic) -> CellLabel:
    """Return what is shown and said of a topic. Explore has no numbers, so none there is called empty."""
    symbol, text, name, look = visibility.symbol(topic), visibility.label(topic), visibility.name(topic), ""
    unfolded = visibility.study.study_mode is StudyMode.EXPLORE and symbol in NUMBERS
    parts = [translate("Maps", "unfolded") if unfolded else symbol_name(symbol)]
    if symbol != HOLE:
        parts += dict.fromkeys([text, name])
    if visibility.is_hit(topic):
        parts.append(translate("Maps", "a target that was hit"))
        look = HIT_MINE
    elif visibility.had_wrong_flag(topic):
        parts.append(translate("Maps", "its flag was wrong"))
        look = WRONG_FLAG + symbol
    elif visibility.is_start(topic) and symbol not in NUMBERS:
        parts.append(translate("Maps", "safe to start from"))
        look = START if symbol == COVERED else ""
    return CellLabel(text=text, tooltip=name, spoken=listed(parts), look=look)


def narrate_study(visibility: StudyVisibility, change: Change) -> str | None:
    """Return what to announce of a change, or None where the plain game's words will do."""
    index = visibility.game.index
    if change.cause is Cause.UNDO:
        return translate("Maps", "Undone: {move}").format(move=move_name(visibility, index))
    if change.cause is Cause.REDO:
        return translate("Maps", "Redone: {move}").format(move=move_name(visibility, index - 1))
    if change.move is None or change.move.kind in PENCIL:
        return None
    if visibility.targets:
        return spoken(*mistake_notices(visibility), translate("Maps", "The recap is in the side panel"))
    hit, wrong = visibility.latest_hit, visibility.latest_wrong_flags
    if (hit or wrong) and (quest := visibility.study.quest):
        facts = (hit or wrong[0]).facts
        return spoken(
            *mistake_notices(visibility),
            why_not(visibility.study, wrong[0]) if wrong else quest.why,
            *facts,
            _targets_left(change),
        )
    topic = visibility.study.topics[change.move.row, change.move.col]
    if visibility.study.study_mode is StudyMode.EXPLORE:
        related = listed([other.label for other in visibility.study.deck.related_to(topic)])
        unfolded = related and translate("Maps", "Unfolded: {topics}").format(topics=related)
        return spoken(topic.title, *topic.facts, unfolded)
    opened = change.before.safe_left - change.after.safe_left
    count = translate("Maps", "%n cell(s) opened", "", opened)
    if change.move.kind is Kind.CHORD:
        return count
    symbol = visibility.symbol(topic)
    if change.move.kind is Kind.OPEN:
        return spoken(listed([topic.title, symbol_name(symbol)]), count if opened > 1 else "", *topic.facts)
    mark = translate("Maps", "mark removed") if symbol == COVERED else symbol_name(symbol)
    if change.move.kind is Kind.FLAG_AROUND:
        mark = translate("Maps", "%n flag(s) placed", "", change.after.flags - change.before.flags)
    name = visibility.label(topic) or cell_name(*topic.place)
    card = [topic.title, *topic.facts] if symbol == FLAG and visibility.shows_card(topic) else []
    said = listed([name, mark]), count if opened else "", _targets_left(change)
    return spoken(*said, *(text for text in card if text != name))


def mistake_notices(visibility: StudyVisibility) -> list[str]:
    """Name the mistakes of the last move in force."""
    hit, wrong = visibility.latest_hit, visibility.latest_wrong_flags
    notices = [translate("Maps", "{topic} is a target").format(topic=hit.title)] if hit else []
    if len(wrong) == 1:
        notices.append(translate("Maps", "{topic} is not a target").format(topic=wrong[0].title))
    elif wrong:
        notices.append(translate("Maps", "Not targets: {topics}").format(topics=some_labels(wrong)))
    return notices


def why_not(study: Study, topic: Topic) -> str:
    """Say why a topic is no target: by the quest's reason, or else by where the topic does belong."""
    if study.quest and study.quest.why:
        return translate("Maps", "About the targets: {why}").format(why=study.quest.why)
    return belongs_to(study, topic)


def belongs_to(study: Study, topic: Topic) -> str:
    """Name a topic's categories, which are the quests that come with no reason of their own."""
    titles = [quest.title for quest in study.deck.quests if not quest.why and topic.place in quest.targets]
    text = translate("Maps", "It belongs under: {quests}")
    return text.format(quests=BETWEEN.join(titles)) if titles else ""


def some_labels(topics: list[Topic]) -> str:
    return listed([topic.label for topic in topics[:_MOST_NAMED]] + ["…"] * (len(topics) > _MOST_NAMED))


def spoken(*sentences: str) -> str:
    return translate("Maps", ". ").join(text.rstrip(".。") for text in sentences if text)


def listed(parts: list[str]) -> str:
    return translate("Maps", ", ").join(filter(None, parts))


def _targets_left(change: Change) -> str:
    return translate("Maps", "Targets left: {left}").format(left=change.after.mines_left)
