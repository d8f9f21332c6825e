"""The main window's own parts: actions, bar, banner, side panel, dialogs and sound."""
