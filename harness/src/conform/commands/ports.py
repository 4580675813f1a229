"""List the registered ports, and whether each is ready to run."""

import argparse

from conform.errors import AGREE, UNABLE, ConformError
from conform.suite import Suite
from conform.visible import visible


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--covered-by",
        metavar="'NAME ...'",
        help="for build scripts: only check that these names include every default port",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    if not suite.ports:
        raise suite.no_ports_error()
    if arguments.covered_by is not None:
        covered = arguments.covered_by.split()
        if rest := [n for n, port in suite.ports.items() if port.default and n not in covered]:
            raise ConformError(f"registered, but neither built nor checked: {', '.join(rest)}")
        return AGREE
    status = AGREE
    for name, port in suite.ports.items():
        problem = port.problem()
        note = "" if port.default else " (runs only when named)"
        print(visible(problem or f"port {name}: ready") + note)
        if problem and port.default:
            status = UNABLE
    return status
