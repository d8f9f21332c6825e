"""Short routes: winning in few clicks, for a player who knows the mines, and where a game took more."""
