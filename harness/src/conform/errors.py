"""Exit statuses, and the error that means "could not do what was asked"."""

AGREE = 0
DIFFER = 1
UNABLE = 2


class ConformError(Exception):
    """The request cannot be carried out. The message names the cause; the exit status is 2."""
