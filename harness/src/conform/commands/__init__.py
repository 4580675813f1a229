"""The commands that work on any suite, one module each."""
