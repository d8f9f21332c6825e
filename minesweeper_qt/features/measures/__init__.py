"""3BV and the other measures of a finished game, each with what it means."""
