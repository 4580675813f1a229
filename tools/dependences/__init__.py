"""A corpus of small programs with planted dependences, by which `conform shake` is judged."""
