"""Knowledge maps: a deck of topics, played as a board."""
