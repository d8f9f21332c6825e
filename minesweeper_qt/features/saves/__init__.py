"""Open, Save and Save As."""
