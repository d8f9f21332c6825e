"""The Preferences dialog: its pages of settings, the theme previews and the editor of keys."""
