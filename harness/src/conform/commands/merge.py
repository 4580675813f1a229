"""Join the results of several shards or jobs into one report.

Each job writes its results with --json FILE. The exit status is that of one whole run, and it is 2
if a shard is missing.
"""

import argparse
from pathlib import Path

from conform.errors import ConformError
from conform.reports import publishing
from conform.suite import Suite

SUITE_OPTIONAL = True


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("results", nargs="+", type=Path, metavar="FILE", help="from --json, or a folder of such")
    add("-v", "--verbose", action="store_true", help="show every failure in full")
    publishing.add_report_options(parser)


def main(arguments: argparse.Namespace, _suite: Suite | None) -> int:
    from conform.reports.merging import merge
    from conform.reports.stored import read_report

    files = [file for path in arguments.results for file in _files(path, arguments.json)]
    return publishing.present(merge({str(file): read_report(file) for file in files}), arguments)


def _files(path: Path, output: Path | None) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file for file in sorted(path.rglob("*.json")) if not (output and file.samefile(output))
    ]
    if not found:
        raise ConformError(f"there is no *.json file of results in {path}")
    return found
