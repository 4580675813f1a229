"""The command line. `argparse` would word its mistakes differently from the other ports."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from cosmos.cli.paths import is_regular_file, is_same_file, slot_path
from cosmos.core.dice import MAX_SEED
from cosmos.core.unicode import printable, quoted
from cosmos.core.words import MAX_LINE_BYTES, parse_number
from cosmos.rules.limits import MAX_EMPIRES, MAX_SYSTEMS, MIN_EMPIRES, MIN_SYSTEMS
from cosmos.rules.tables_generated import FOG_IDS
from cosmos.save.slots import SLOTS
from cosmos.ui.catalogue_generated import LANGUAGE_IDS
from cosmos.ui.screen import Screen, listed

DEFAULT_SEED = 7
MAX_COUNT = 1_000_000_000


class UsageError(Exception):
    """Its arguments are a message and that message's values."""


class Takes(NamedTuple):
    """What may follow an option: a number in a range, one of some choices, or else any path."""

    numbers: tuple[int, int] | None = None
    choices: Sequence[str] = ()


_PATH = Takes()

# Mistakes of combination are looked for in this order.
_OPTIONS: dict[str, Takes | None] = {
    "--seed": Takes((0, MAX_SEED)),
    "--systems": Takes((MIN_SYSTEMS, MAX_SYSTEMS)),
    "--empires": Takes((MIN_EMPIRES, MAX_EMPIRES)),
    "--fog": Takes(choices=FOG_IDS),
    "--lang": Takes(choices=LANGUAGE_IDS),
    "--color": Takes(choices=("auto", "always", "never")),
    "--plain": None,
    "--saves": _PATH,
    "--memory-saves": None,
    "--load": _PATH,
    "--record": _PATH,
    "--replay": _PATH,
    "--format": Takes(choices=("table", "csv")),
    "--games": Takes((1, MAX_COUNT)),
    "--jobs": Takes((1, MAX_COUNT)),
    "--trace": _PATH,
    "--trace-state": None,
    "--simulate": Takes((1, MAX_COUNT)),
    "--rng": Takes((0, MAX_COUNT)),
    "--checksum": None,
    "--galaxy": None,
    "--battle": None,
    "--arena": None,
    "--verify-save": None,
    "--help": None,
    "--version": None,
}
_GALAXY_OPTIONS = ("--seed", "--systems", "--empires")
_GAME_FILES = ("--load", "--record", "--replay")
_FILES = (*_GAME_FILES, "--trace")
_FILE_MODES = ("--arena", "--verify-save")
_MODES = ("--simulate", "--rng", "--checksum", "--galaxy", "--battle", *_FILE_MODES)
_NEEDS = {"--format": "--simulate", "--games": "--arena", "--trace-state": "--trace"}


def _attribute(option: str) -> str:
    return option.removeprefix("--").replace("-", "_")


class Options:
    """An attribute for each option, which keeps the value here unless the option is given."""

    seed: int | None = None
    systems: int | None = None
    empires: int | None = None
    fog: str | None = None
    lang: str | None = None
    color: str | None = None
    plain = False
    saves: str | None = None
    memory_saves = False
    load: str | None = None
    record: str | None = None
    replay: str | None = None
    format = "table"
    games = 1
    jobs = 1
    trace: str | None = None
    trace_state = False
    simulate: int | None = None
    rng: int | None = None
    checksum = False
    galaxy = False
    battle = False
    arena: Sequence[str] = ()
    verify_save: Sequence[str] = ()
    help = False
    version = False

    def __contains__(self, option: str) -> bool:
        return _attribute(option) in vars(self)

    def __getitem__(self, option: str) -> object:
        return getattr(self, _attribute(option))

    def __setitem__(self, option: str, value: object) -> None:
        setattr(self, _attribute(option), value)

    @property
    def has_mode(self) -> bool:
        return any(mode in self for mode in _MODES)

    @property
    def seed_or_default(self) -> int:
        return DEFAULT_SEED if self.seed is None else self.seed

    @property
    def saves_directory(self) -> str:
        return self.saves or "saves"


def option_value(option: str, text: str | None) -> object:
    takes = _OPTIONS[option]
    if takes is None:
        if text is not None:
            raise UsageError("usage.extra_value", option)
        return True
    if not text:
        raise UsageError("usage.no_value", option)
    if takes.numbers:
        number = parse_number(text, *takes.numbers)
        if number is None:
            raise UsageError("usage.number", option, *takes.numbers, quoted(text))
        return number
    if takes.choices and text not in takes.choices:
        raise UsageError("usage.choice", option, listed(takes.choices), quoted(text))
    return text


def _excludes(later: str, earlier: str) -> bool:
    if later in _MODES:
        return earlier in _GAME_FILES + _MODES or (earlier == "--trace" and later != "--simulate")
    return later in ("--load", "--replay") and earlier in (*_GALAXY_OPTIONS, "--load")


def _would_overwrite(options: Options, later: str, earlier: str) -> bool:
    if later not in _FILES or earlier not in _FILES:
        return False
    return is_same_file(str(options[earlier]), str(options[later]))


def _find_victim(options: Options, screen: Screen, output: str) -> str | None:
    """The name of the standard stream or slot that an output would destroy."""
    streams = ("stdin", "stdout", "stderr") if is_regular_file(output) else ("stdin",)
    for stream in streams:
        if is_same_file(output, f"/dev/{stream}"):
            return screen.translate(f"usage.{stream}")
    for slot in SLOTS:
        path = slot_path(options.saves_directory, slot)
        if is_same_file(output, path):
            return printable(path, MAX_LINE_BYTES)
    return None


def _check_outputs(options: Options, screen: Screen) -> None:
    for option in ("--record", "--trace"):
        if option in options and (victim := _find_victim(options, screen, str(options[option]))):
            raise UsageError("usage.same_file", option, victim)


def _check_combination(options: Options) -> None:
    given = [option for option in _OPTIONS if option in options]
    for place, later in enumerate(given):
        for earlier in given[:place]:
            if _excludes(later, earlier):
                raise UsageError("usage.conflict", earlier, later)
            if _would_overwrite(options, later, earlier):
                raise UsageError("usage.same_file", earlier, later)
    for option, needed in _NEEDS.items():
        if option in options and needed not in options:
            raise UsageError("usage.needs", option, needed)
    if "--arena" in options and len(options.arena) != 2:
        raise UsageError("usage.two_files")
    if "--verify-save" in options and not options.verify_save:
        raise UsageError("usage.no_value", "--verify-save")


def _is_option(argument: str) -> bool:
    return argument.startswith("--")


def parse_options(arguments: Sequence[str], screen: Screen) -> Options:
    """Each --lang takes effect on the screen at once, so that a later mistake is told in it."""
    options = Options()
    files: list[str] = []
    waiting = deque(arguments)
    while waiting:
        argument = waiting.popleft()
        option, equals, attached = argument.partition("=")
        if any(mode in options for mode in _FILE_MODES) and not _is_option(argument):
            files.append(argument)
        elif option not in _OPTIONS:
            raise UsageError("usage.unknown", quoted(argument))
        elif option in _FILE_MODES:
            options[option] = files
            if equals:
                files.append(attached)
        else:
            text = attached if equals else None
            if text is None and _OPTIONS[option] and waiting and not _is_option(waiting[0]):
                text = waiting.popleft()
            options[option] = option_value(option, text)
            screen.language = options.lang or screen.language
    if not options.help and not options.version:
        _check_combination(options)
        _check_outputs(options, screen)
    return options
