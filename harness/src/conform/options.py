"""Command-line options that several commands share, an extension's among them."""

import argparse
import math
import os
from collections.abc import Callable, Mapping


def add_port_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        dest="ports",
        action="append",
        default=[],
        metavar="NAME",
        help="a registered port; repeatable (default: all)",
    )
    parser.add_argument("--cmd", metavar="'COMMAND'", help="test only this unregistered program")


def add_case_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "patterns", nargs="*", metavar="CASE", help="a case's id or path, a folder or a glob"
    )
    parser.add_argument(
        "--stage",
        dest="stages",
        action="append",
        default=[],
        metavar="NAME",
        help="only this stage; repeatable",
    )
    parser.add_argument(
        "-k", dest="keyword", metavar="EXPR", help="as in pytest, over case ids and port names"
    )


def add_shard_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shard", metavar="K/N", help="only part K of N, counting from 1")


def add_reference_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--reference",
        metavar="'COMMAND'",
        help="the reference program (default: $CONFORM_REFERENCE, else the suite's)",
    )


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        type=positive_integer,
        metavar="N",
        help="programs to run at a time (default: one for each processor)",
    )


def option_words(values: Mapping[str, object]) -> list[str]:
    """The words that give these parsed values again, to options that are named like them."""
    words = []
    for name, value in values.items():
        option = "--" + name.replace("_", "-")
        if isinstance(value, bool):
            words += [option] if value else []
        elif value is not None:
            words += [f"{option}={v}" for v in (value if isinstance(value, list) else [value])]
    return words


def processor_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def positive_integer(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {lowest} to {highest}")
        return int(text)

    return parse


def positive_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
