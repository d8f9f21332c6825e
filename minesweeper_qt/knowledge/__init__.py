"""Knowledge maps: decks, quests and the rules of a study, built from the engine's own moves."""

__all__: list[str] = []
