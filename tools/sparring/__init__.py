"""Bots that play against the AI through `--json`. docs/balance.md describes them."""
