"""The coach: hints, the heat map, no-guess dealing and the analysis window."""
