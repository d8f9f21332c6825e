"""Asking before a game or its rank is lost."""
