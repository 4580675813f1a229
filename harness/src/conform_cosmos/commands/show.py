"""`conform show`, which lives in `conform.commands.show`."""

from conform.commands.show import configure, main

__all__ = ["configure", "main"]
