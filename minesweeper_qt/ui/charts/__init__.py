"""Plots, bar charts and pace graphs. QPainter draws them, because Qt Charts is not under the LGPL."""
