"""The Statistics window: figures, plots and the history."""
