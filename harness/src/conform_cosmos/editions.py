"""Holding each port to the cases of the editions that it plays.

A case belongs to edition 1 unless it says `# edition: N`. One that says `# edition: newest`, as
those of --help and --version do, changes whenever the game grows, so it is no part of edition 1.
"""

import argparse
from collections.abc import Mapping, Sequence
from typing import Any

from conform.cases import Case
from conform.errors import ConformError
from conform.extensions import LeftOut
from conform.ports import Port
from conform.suite import Suite

FIRST = 1
NEWEST = "newest"
_COMMANDS = ("run", "shake", "fuzz", "locate")


def known_editions(suite: Suite) -> list[int]:
    """The numbers of the editions, the oldest first."""
    stems = (path.stem for path in (suite.root / "data/editions").glob("*.toml"))
    return sorted({FIRST, *(int(stem) for stem in stems if stem.isascii() and stem.isdigit())})


def edition_of(suite: Suite, port: Port, options: Mapping[str, Any]) -> int | None:
    """The last edition that `port` is held to, or `None` if it is held to everything."""
    known = known_editions(suite)
    if (asked := options.get("edition")) is not None:
        edition = _edition_named(asked, known, "--edition")
    elif "edition" in port.extra:
        edition = _edition_named(port.extra["edition"], known, f"port {port.name}: extra.edition")
    else:
        # The reference defines every edition; `--reference` gives its port this name.
        is_reference = port.name == (suite.reference if port.registered else "reference")
        edition = None if is_reference else FIRST
    return None if edition == known[-1] != FIRST else edition


def conform_add_options(command: str, parser: argparse.ArgumentParser) -> None:
    """Offer --edition wherever ports are judged."""
    if command in _COMMANDS:
        parser.add_argument(
            "--edition",
            metavar="N",
            help=f"hold the ports to the editions up to N, or `{NEWEST}` "
            f"(default: the port's extra.edition, else {FIRST})",
        )


def conform_narrow_cases(
    suite: Suite, port: Port, cases: Sequence[Case], options: Mapping[str, Any]
) -> LeftOut | None:
    """Leave out the cases that are later than the port's edition."""
    known = known_editions(suite)
    marked = {case.id: _edition_of_case(case, known) for case in cases if "edition" in case.tags}
    if (last := edition_of(suite, port, options)) is None:
        return None
    later = frozenset(case for case, edition in marked.items() if edition is None or edition > last)
    return LeftOut(later, f"not in edition {last}; --edition {NEWEST} includes them")


def _edition_of_case(case: Case, known: list[int]) -> int | None:
    return _edition_named(", ".join(case.tags["edition"]), known, str(case.path))


def _edition_named(name: object, known: list[int], where: str) -> int | None:
    editions: dict[str, int | None] = {**{str(number): number for number in known}, NEWEST: None}
    if str(name) not in editions:
        raise ConformError(
            f"{where}: no edition is named {name!r}; there are: {', '.join(editions)}"
        )
    return editions[str(name)]
