"""python -m cosmos"""

import sys

from cosmos.cli.main import main

sys.exit(main())
