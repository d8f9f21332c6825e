"""Proving cells as a person would, and naming the patterns."""
