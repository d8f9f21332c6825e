"""The View: it draws a State and forwards input, and holds no rules. Nothing here is public."""

__all__: list[str] = []
