"""Choosing a deck, and adding one."""
