"""Knowledge maps: decks, quests and the rules of a lesson, built from the engine's own moves.

Nothing here is public. This file imports nothing, because `rules` is loaded at start-up.
"""

__all__: list[str] = []
