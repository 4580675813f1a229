"""python -m tools.generate [--check] [PREFIX]"""

import argparse
import sys
from pathlib import Path

from tools.generate.render import render
from tools.generate.source import DataError


def main() -> int:
    parser = argparse.ArgumentParser(description="Copy data/ into every port.")
    parser.add_argument("prefix", nargs="?", default="", help="only paths that start so, as c/")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2])
    options = parser.parse_args()
    try:
        files = render(options.root / "data", options.prefix)
    except DataError as error:
        print(f"data: {error}", file=sys.stderr)
        return 1
    if not files:
        parser.error(f"no generated file starts with {options.prefix}")
    status = 0
    for name, text in files.items():
        path = options.root / name
        if path.exists() and path.read_bytes() == text.encode():
            continue
        if options.check:
            print(f"{name} is stale: run make generate", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            print(f"wrote {name}")
    return status


if __name__ == "__main__":
    sys.exit(main())
