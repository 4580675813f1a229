"""Epic Cosmos. Each layer imports only those after it: cli, ui, save, rules, core."""

__version__ = "1.0.0"
