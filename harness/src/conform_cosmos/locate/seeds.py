"""The options by which `conform locate` starts from a seed and not from a case."""

import argparse
from collections.abc import Mapping
from typing import Any

from conform.errors import ConformError
from conform.options import whole_number
from conform.suite import user_path
from conform_cosmos import vocabulary
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.search import GAMES_TRACED

_PASSED_ON = ("seed", "systems", "empires", "lang", "fog")
OPTIONS = (*_PASSED_ON, "games", "commands")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Those that the game has too take the same values."""
    add, known = parser.add_argument_group("from a seed").add_argument, vocabulary.options()
    for option in (known[name] for name in _PASSED_ON):
        if option.choices:
            add(f"--{option.name}", choices=option.choices)
        else:
            add(f"--{option.name}", type=whole_number(option.lowest, option.highest), metavar="N")
    add(
        "--games",
        "--simulate",
        type=whole_number(known["simulate"].lowest, known["simulate"].highest),
        metavar="N",
        help=f"games to simulate (default: {GAMES_TRACED})",
    )
    add("--commands", metavar="FILE", help="play these commands instead")


def described_by(options: Mapping[str, Any]) -> Invocation | None:
    """A simulation, or a game that reads commands; `None` if none of the options is given."""
    given = {name: options[name] for name in OPTIONS if options.get(name) is not None}
    if not given:
        return None
    flags = tuple(f"--{name}={given[name]}" for name in _PASSED_ON if name in given)
    if "commands" not in given:
        return Invocation(flags).with_option("simulate", given.get("games", GAMES_TRACED))
    if "games" in given or "seed" not in given:
        raise ConformError("--commands needs --seed, and cannot go with --games")
    return Invocation(flags, user_path(given["commands"]).read_bytes())
