"""Formats that hold a layout or a position."""
