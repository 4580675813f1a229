"""The world and its turn: no text, clock, file or global variable."""
