"""Hold several command-line programs to the same bytes. Knows no language and no game."""

__version__ = "1.0.0"
