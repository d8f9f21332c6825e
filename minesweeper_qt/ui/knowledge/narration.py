"""A lesson in words: the names of its moves, and what a screen reader says of moves and cells."""

from ...core.symbols import COVERED, FLAG, NUMBERS, QUESTION
from ...knowledge.deck import Topic
from ...knowledge.lesson import Way
from ...knowledge.sight import Sight
from ...records.record import OPENS, Kind
from ...session.session import Cause, Change
from ..words import cell_name, symbol_name, translate


def move_name(sight: Sight, step: int) -> str:
    """Name a step of the history by its topic, or by its place where the label is not to be known."""
    (move, after), lesson = sight.game.steps[step], sight.lesson
    if hit := sight.hit_by(step):
        return translate("Lessons", "{topic}: a target!").format(topic=_called(sight, hit, seen=True))
    symbol = after.cells[move.row][move.col]
    if lesson.way is Way.EXPLORE:
        text = translate("Lessons", "Unfold {topic}")
    elif move.kind is Kind.OPEN:
        text = translate("Lessons", "Open {topic}")
    elif move.kind is Kind.CHORD:
        text = translate("Lessons", "Chord around {topic}")
    elif symbol == FLAG:
        text = translate("Lessons", "Flag {topic}")
    elif symbol == QUESTION:
        text = translate("Lessons", "Question {topic}")
    else:
        text = translate("Lessons", "Unmark {topic}")
    text = text.format(topic=_called(sight, lesson.topics[move.row, move.col], seen=move.kind in OPENS))
    return translate("Lessons", "{move}: complete!").format(move=text) if after.phase.is_over else text


def _called(sight: Sight, topic: Topic, seen: bool) -> str:
    if sight.paused or (sight.lesson.way is Way.RECALL and not seen):
        row, col = sight.spot_of(topic)
        return translate("Lessons", "row {row}, column {col}").format(row=row + 1, col=col + 1)
    return topic.label


def symbol_said(sight: Sight, symbol: str) -> str:
    """Name a cell's state. Explore has no numbers, so a topic there is never called empty."""
    if sight.lesson.way is Way.EXPLORE and symbol in NUMBERS:
        return translate("Lessons", "unfolded")
    return symbol_name(symbol)


def caption(sight: Sight, row: int, col: int) -> str:
    """Return what a screen reader adds to a cell's place and number."""
    if (topic := sight.topics.get((row, col))) is None:
        return ""
    parts = [sight.label(topic), sight.name(topic)]
    if sight.is_hit(topic):
        parts.append(translate("Lessons", "a target that was hit"))
    elif sight.is_start(topic) and sight.symbol(topic) not in NUMBERS:
        parts.append(translate("Lessons", "safe to start from"))
    return _listed(list(dict.fromkeys(parts)))


def narrate(sight: Sight, change: Change) -> str | None:
    """Return what to announce of a change, or None where the plain game's words will do."""
    index = sight.game.index
    if change.cause is Cause.UNDO:
        return translate("Lessons", "Undone: {move}").format(move=move_name(sight, index))
    if change.cause is Cause.REDO:
        return translate("Lessons", "Redone: {move}").format(move=move_name(sight, index - 1))
    if change.move is None:
        return None
    if (hit := sight.latest_hit) and (quest := sight.lesson.quest):
        return spoken(hit_notice(hit), quest.why, *hit.facts, _targets_left(change))
    topic = sight.lesson.topics[change.move.row, change.move.col]
    if sight.lesson.way is Way.EXPLORE:
        related = _listed([other.label for other in sight.lesson.deck.related_to(topic)])
        unfolded = related and translate("Lessons", "Unfolded: {topics}").format(topics=related)
        return spoken(topic.title, *topic.facts, unfolded)
    opened = change.before.safe_left - change.after.safe_left
    count = translate("Lessons", "%n cell(s) opened", "", opened)
    if change.move.kind is Kind.CHORD:
        return count
    symbol = sight.symbol(topic)
    if change.move.kind is Kind.OPEN:
        return spoken(_listed([topic.title, symbol_name(symbol)]), count if opened > 1 else "", *topic.facts)
    mark = translate("Lessons", "mark removed") if symbol == COVERED else symbol_name(symbol)
    name = sight.label(topic) or cell_name(*sight.spot_of(topic))
    return spoken(_listed([name, mark]), count if opened else "", _targets_left(change))


def hit_notice(topic: Topic) -> str:
    return translate("Lessons", "{topic} is a target").format(topic=topic.title)


def spoken(*sentences: str) -> str:
    return translate("Lessons", ". ").join(text.rstrip(".。") for text in sentences if text)


def _listed(parts: list[str]) -> str:
    return translate("Lessons", ", ").join(filter(None, parts))


def _targets_left(change: Change) -> str:
    return translate("Lessons", "Targets left: {left}").format(left=change.after.mines_left)
