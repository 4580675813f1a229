"""What a suite's file says about shaking: its `shake` and `variations` tables."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from conform.table import Table

SHAKE_KINDS = (
    *("baseline", "locale", "charset", "time-zone", "clock", "hash-seed", "heap", "cpus"),
    *("directory", "output", "input", "pid", "random", "address", "file-order", "file-times"),
    *("umask", "home", "user", "host", "environment", "terminal", "threads"),
)
_PARTS_OF_KINDS = (
    *("terminal-input", "terminal-output", "terminal-error", "host-kernel", "environment-order"),
)

Rooted = Callable[[tuple[str, ...]], tuple[str, ...]]
"""Makes a command from the suite's file independent of the working folder."""


@dataclass(frozen=True)
class ShakeSetting:
    """How one kind of variation reaches a port's runtime, and how to see that it did."""

    env: Mapping[str, str] = field(default_factory=dict)
    banner: str = ""
    probe: tuple[str, ...] = ()
    expect: str = ""
    skip: str = ""


@dataclass(frozen=True)
class OwnVariation:
    """A suite's own variation: more variables, a command around the port's, or both."""

    env: Mapping[str, str]
    wrapper: tuple[str, ...]


def read_shake_settings(kinds: Table, rooted: Rooted) -> dict[str, ShakeSetting]:
    """A `shake` table, of the suite or of a port."""
    settings = {}
    variables = (name for name in kinds.values if name.startswith("environment-"))
    for kind in dict.fromkeys([*SHAKE_KINDS, *_PARTS_OF_KINDS, *variables]):
        row = kinds.table(kind)
        if row.values:
            settings[kind] = ShakeSetting(
                env=row.variables("env"),
                banner=row.text("banner", ""),
                probe=rooted(row.texts("probe")),
                expect=row.text("expect", ""),
                skip=row.text("skip", ""),
            )
            row.finish()
    kinds.finish()
    return settings


def read_own_variations(rows: Table, rooted: Rooted) -> dict[str, OwnVariation]:
    """The `variations` table."""
    variations = {}
    for name in rows.values:
        row = rows.table(name)
        variations[name] = own = OwnVariation(row.variables("env"), rooted(row.texts("wrapper")))
        row.finish()
        if not re.fullmatch(r"\w[\w.-]*", name):
            raise row.error("its name may have only letters, digits and . - _")
        if not (own.env or own.wrapper):
            raise row.error("it varies nothing; give it `env` or `wrapper`")
    return variations
