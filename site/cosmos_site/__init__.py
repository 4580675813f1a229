"""Builds the static site, and checks the exercises of its lessons."""
