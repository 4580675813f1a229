"""What a part of the benchmark is given, and what it gives back."""

from dataclasses import dataclass, field

from conform.suite import Suite


@dataclass(frozen=True)
class Setting:
    suite: Suite
    ports: tuple[str, ...]
    # The rows of conform.toml that `make check` runs, and whether those are all of them.
    rows: tuple[str, ...]
    every_port: bool
    shrink: int
    repeat: int
    edition: int = 1

    def command(self, port: str, *arguments: str) -> list[str]:
        row = self.suite.port(port)
        row.require()
        variables = [f"{name}={value}" for name, value in row.env.items()]
        return [*(["env", *variables] if variables else []), *row.command, *arguments]

    def simulation(self, port: str, games: int, *arguments: str) -> list[str]:
        edition = [f"--edition={self.edition}"] if self.edition > 1 else []
        return self.command(port, f"--simulate={games}", "--seed=7", *edition, *arguments)

    def games(self, full: int) -> int:
        return max(1, full // self.shrink)

    @property
    def caveat(self) -> str:
        return "" if self.shrink == 1 else "reduced size"


@dataclass(frozen=True)
class Figure:
    """A figure and its target. A `caveat` says why this run cannot be held to the target."""

    measure: str
    value: float
    unit: str
    limit: float
    at_least: bool = False
    decimals: int = 2
    caveat: str = ""

    @property
    def verdict(self) -> str:
        if self.caveat:
            return f"not judged: {self.caveat}"
        met = self.value >= self.limit if self.at_least else self.value <= self.limit
        return "met" if met else "MISSED"

    def cells(self) -> list[str]:
        return [
            self.measure,
            f"{self.value:,.{self.decimals}f} {self.unit}".strip(),
            f"{'at least' if self.at_least else 'at most'} {self.limit:,g}",
            self.verdict,
        ]


@dataclass(frozen=True)
class Section:
    """`details` is Markdown that shows what the figures were worked out from."""

    title: str
    details: str
    figures: list[Figure] = field(default_factory=list)
