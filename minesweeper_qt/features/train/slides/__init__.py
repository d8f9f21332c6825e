"""The pages on which a position is shown, asked about and explained."""
