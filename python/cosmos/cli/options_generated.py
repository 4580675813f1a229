"""Generated from data/options.toml by `make generate`. Do not edit."""

# ruff: noqa: E501
# fmt: off
from collections.abc import Sequence
from typing import Literal, NamedTuple


class Option(NamedTuple):
    id: str
    takes: Literal["nothing", "number", "choice", "path", "files"]
    min: int
    max: int
    choices: tuple[str, ...]
    conflicts: tuple[str, ...]
    needs: str | None
    mode: bool
    recorded: bool
    file: Literal["none", "input", "output", "directory"]


OPTIONS = {
    "--edition": Option(
        id="edition", takes="choice", min=0, max=0, choices=("1", "2"),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--seed": Option(
        id="seed", takes="number", min=0, max=4294967295, choices=(),
        conflicts=("load", "replay"),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--systems": Option(
        id="systems", takes="number", min=8, max=200, choices=(),
        conflicts=("load", "replay"),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--empires": Option(
        id="empires", takes="number", min=2, max=4, choices=(),
        conflicts=("load", "replay"),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--difficulty": Option(
        id="difficulty", takes="choice", min=0, max=0, choices=("easy", "normal", "hard"),
        conflicts=(),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--fog": Option(
        id="fog", takes="choice", min=0, max=0, choices=("off", "fleets", "explore", "full"),
        conflicts=(),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--lang": Option(
        id="lang", takes="choice", min=0, max=0, choices=("en", "de", "es", "bg"),
        conflicts=(),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--color": Option(
        id="color", takes="choice", min=0, max=0, choices=("auto", "always", "never"),
        conflicts=(),
        needs=None, mode=False, recorded=True, file="none",
    ),
    "--plain": Option(
        id="plain", takes="nothing", min=0, max=0, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--json": Option(
        id="json", takes="nothing", min=0, max=0, choices=(),
        conflicts=("simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--saves": Option(
        id="saves", takes="path", min=0, max=0, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="directory",
    ),
    "--memory-saves": Option(
        id="memory_saves", takes="nothing", min=0, max=0, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--load": Option(
        id="load", takes="path", min=0, max=0, choices=(),
        conflicts=("seed", "systems", "empires", "replay", "simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=False, recorded=False, file="input",
    ),
    "--record": Option(
        id="record", takes="path", min=0, max=0, choices=(),
        conflicts=("simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=False, recorded=False, file="output",
    ),
    "--replay": Option(
        id="replay", takes="path", min=0, max=0, choices=(),
        conflicts=("seed", "systems", "empires", "load", "simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=False, recorded=False, file="input",
    ),
    "--format": Option(
        id="format", takes="choice", min=0, max=0, choices=("table", "csv"),
        conflicts=(),
        needs="simulate", mode=False, recorded=False, file="none",
    ),
    "--games": Option(
        id="games", takes="number", min=1, max=1000000000, choices=(),
        conflicts=(),
        needs="arena", mode=False, recorded=False, file="none",
    ),
    "--jobs": Option(
        id="jobs", takes="number", min=1, max=1000000000, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--trace": Option(
        id="trace", takes="path", min=0, max=0, choices=(),
        conflicts=("rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=False, recorded=False, file="output",
    ),
    "--trace-state": Option(
        id="trace_state", takes="nothing", min=0, max=0, choices=(),
        conflicts=(),
        needs="trace", mode=False, recorded=False, file="none",
    ),
    "--simulate": Option(
        id="simulate", takes="number", min=1, max=1000000000, choices=(),
        conflicts=("json", "load", "record", "replay", "rng", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=True, recorded=False, file="none",
    ),
    "--rng": Option(
        id="rng", takes="number", min=0, max=1000000000, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "checksum", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=True, recorded=False, file="none",
    ),
    "--checksum": Option(
        id="checksum", takes="nothing", min=0, max=0, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "rng", "galaxy", "battle", "arena", "verify_save"),
        needs=None, mode=True, recorded=False, file="none",
    ),
    "--galaxy": Option(
        id="galaxy", takes="nothing", min=0, max=0, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "battle", "arena", "verify_save"),
        needs=None, mode=True, recorded=False, file="none",
    ),
    "--battle": Option(
        id="battle", takes="nothing", min=0, max=0, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "arena", "verify_save"),
        needs=None, mode=True, recorded=False, file="none",
    ),
    "--arena": Option(
        id="arena", takes="files", min=0, max=0, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "battle", "verify_save"),
        needs=None, mode=True, recorded=False, file="input",
    ),
    "--verify-save": Option(
        id="verify_save", takes="files", min=0, max=0, choices=(),
        conflicts=("json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "battle", "arena"),
        needs=None, mode=True, recorded=False, file="input",
    ),
    "--help": Option(
        id="help", takes="nothing", min=0, max=0, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
    "--version": Option(
        id="version", takes="nothing", min=0, max=0, choices=(),
        conflicts=(),
        needs=None, mode=False, recorded=False, file="none",
    ),
}


class OptionValues:
    """An attribute for each option, which keeps the value here unless the option is given."""

    edition: str | None = None
    seed: int | None = None
    systems: int | None = None
    empires: int | None = None
    difficulty: str | None = None
    fog: str | None = None
    lang: str | None = None
    color: str | None = None
    plain: bool = False
    json: bool = False
    saves: str | None = None
    memory_saves: bool = False
    load: str | None = None
    record: str | None = None
    replay: str | None = None
    format: str | None = None
    games: int | None = None
    jobs: int | None = None
    trace: str | None = None
    trace_state: bool = False
    simulate: int | None = None
    rng: int | None = None
    checksum: bool = False
    galaxy: bool = False
    battle: bool = False
    arena: Sequence[str] = ()
    verify_save: Sequence[str] = ()
    help: bool = False
    version: bool = False
