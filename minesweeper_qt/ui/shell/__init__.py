"""What joins the main window to the session."""
