"""The faults of planted/PORT.toml, and planting one in a copy of the checkout."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from conform.errors import ConformError
from conform.table import Table

PLANTED = Path(__file__).with_name("planted")


class Check(StrEnum):
    RUN = "run"
    SANITIZER = "sanitizer"
    VALGRIND = "valgrind"
    SHAKE = "shake"


@dataclass(frozen=True)
class Fault:
    name: str
    port: str
    mistake: str
    file: str
    old: str
    new: str
    check: Check = Check.RUN
    phase: str = ""
    """Where `conform locate` must find the first difference."""
    says: str = ""
    """What the harness must print."""
    arguments: tuple[str, ...] = ()
    """For the check: the cases to try, and what to vary. With none, it takes every case."""

    @property
    def row(self) -> str:
        """The row of conform.toml that the check runs."""
        suffix = {Check.SANITIZER: "-sanitized", Check.VALGRIND: "-valgrind"}.get(self.check, "")
        return self.port + suffix

    def applied_to(self, source: str) -> str:
        if (count := source.count(self.old)) != 1:
            raise ConformError(
                f"{self.name} no longer applies: {self.file} holds its `old` {count} times"
            )
        return source.replace(self.old, self.new)

    @contextmanager
    def planted_in(self, copy: Path) -> Iterator[None]:
        path = copy / self.file
        source = path.read_text(encoding="utf-8")
        path.write_text(self.applied_to(source), encoding="utf-8")
        try:
            yield
        finally:
            path.write_text(source, encoding="utf-8")


def load_faults(folder: Path = PLANTED) -> list[Fault]:
    faults = []
    for path in sorted(folder.glob("*.toml")):
        rows = Table(tomllib.loads(path.read_text(encoding="utf-8")), str(path))
        faults += [_fault(path.stem, name, rows.table(name)) for name in rows.values]
    return faults


def _fault(port: str, name: str, row: Table) -> Fault:
    check = row.text("check", Check.RUN)
    if check not in list(Check):
        raise row.error(f"`check` must be one of: {', '.join(Check)}")
    fault = Fault(
        name=f"{port}/{name}",
        port=port,
        mistake=row.text("mistake"),
        file=row.text("file"),
        old=row.text("old"),
        new=row.text("new"),
        check=Check(check),
        phase=row.text("phase", ""),
        says=row.text("says", ""),
        arguments=row.texts("arguments"),
    )
    row.finish()
    # Otherwise a fault that merely stops the port from starting would pass for caught.
    if not (fault.phase or fault.says):
        raise row.error("a fault needs `phase` or `says`")
    return fault
