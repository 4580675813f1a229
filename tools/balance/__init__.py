"""Is the game fair? `make balance`; docs/balance.md gives the method."""
