"""The mouse, the keyboard and touch."""
