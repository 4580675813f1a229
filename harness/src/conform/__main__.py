"""Entry point for `python -m conform`."""

import sys

# `-m` puts the working folder first, where a user's `random.py` would replace Python's.
if not sys.flags.safe_path:
    del sys.path[0]

from conform.cli import main

sys.exit(main())
