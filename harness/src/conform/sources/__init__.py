"""The ports' functions, read from their sources: for `conform show`."""
