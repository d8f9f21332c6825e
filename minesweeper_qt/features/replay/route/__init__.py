"""A short route beside a replay, for a player who asks for it."""
