"""Repeating one port against itself in varied surroundings, to find what it depends on."""
