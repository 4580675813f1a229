"""`conform fuzz`, which lives in `conform.commands.fuzz`."""

from conform.commands.fuzz import configure, main

__all__ = ["configure", "main"]
