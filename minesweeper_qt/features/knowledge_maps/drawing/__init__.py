"""Drawing labelled tiles and whole decks."""
