class BuildError(Exception):
    """A source, a function or a run that the site draws on is missing or has failed."""
