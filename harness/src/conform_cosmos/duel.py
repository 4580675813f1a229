"""The reference and one port, side by side. This lives in `conform.duel`."""

from conform.duel import Duel, challengers, started

__all__ = ["Duel", "challengers", "started"]
