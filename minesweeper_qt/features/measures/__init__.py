"""A game's measures, live and with its result."""
