"""The dialogs. Each is imported when it is first asked for, to keep start-up short."""
