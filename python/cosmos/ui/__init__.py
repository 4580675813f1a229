"""Commands and screens, written to a buffer."""
