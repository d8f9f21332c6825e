from ..records.playthrough import Playthrough
from ..records.summary import Summary


def with_lesson(game: Playthrough, summary: Summary) -> Summary:
    return summary
