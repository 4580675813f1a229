"""The table `[fuzz]` of a suite's file."""

from dataclasses import dataclass
from pathlib import Path

from conform.table import Table

INPUT = "{input}"


@dataclass(frozen=True)
class FuzzSettings:
    """Defaults for the options of `conform fuzz` that have the same names."""

    generator: tuple[str, ...] = ()
    arguments: tuple[str, ...] | None = None
    give_up: float = 5
    generator_folder: Path | None = None
    """Where the generator runs, if not in the suite's folder."""


def read_fuzz_settings(table: Table) -> FuzzSettings:
    """An absent table gives the defaults."""
    arguments = table.texts("arguments")
    settings = FuzzSettings(
        generator=table.texts("generator"),
        arguments=arguments if "arguments" in table.values else None,
        give_up=table.number("give_up", FuzzSettings.give_up),
    )
    table.finish()
    return settings
