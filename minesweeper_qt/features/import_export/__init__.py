"""Other programs' files and the clipboard, in and out."""
