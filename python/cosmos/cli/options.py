"""Reads the command line by the generated table. `argparse` would word its mistakes differently."""

from collections import deque
from collections.abc import Sequence

from cosmos.cli.options_generated import OPTIONS, Option, OptionValues
from cosmos.cli.paths import is_regular_file, is_same_file, slot_path
from cosmos.core.unicode import printable
from cosmos.core.words import parse_number
from cosmos.rules.limits_generated import MAX_LINE_BYTES
from cosmos.save.slots import SLOTS
from cosmos.ui.screen import Screen, listed, quoted

DEFAULT_SEED = 7


class UsageError(Exception):
    """Its arguments are a message and that message's values."""


class Options(OptionValues):
    def __contains__(self, option: Option) -> bool:
        return option.id in vars(self)

    def __getitem__(self, option: Option) -> object:
        return getattr(self, option.id)

    def __setitem__(self, option: Option, value: object) -> None:
        setattr(self, option.id, value)

    def discard(self, option: Option) -> None:
        vars(self).pop(option.id, None)

    @property
    def has_mode(self) -> bool:
        return any(option.mode for option in self.given)

    @property
    def given(self) -> list[Option]:
        """In the order of the table."""
        return [option for option in OPTIONS.values() if option in self]

    @property
    def seed_or_default(self) -> int:
        return DEFAULT_SEED if self.seed is None else self.seed

    @property
    def saves_directory(self) -> str:
        return self.saves or "saves"


def _dashed(option_id: str) -> str:
    return "--" + option_id.replace("_", "-")


def option_value(option: Option, text: str | None) -> object:
    name = _dashed(option.id)
    if option.takes == "nothing":
        if text is not None:
            raise UsageError("usage.extra_value", name)
        return True
    if not text:
        raise UsageError("usage.no_value", name)
    if option.takes == "number":
        number = parse_number(text, option.min, option.max)
        if number is None:
            raise UsageError("usage.number", name, option.min, option.max, quoted(text))
        return number
    if option.takes == "choice" and text not in option.choices:
        if option.id == "edition":  # they are not listed, so that adding one changes no output
            raise UsageError("fault.edition", quoted(text))
        raise UsageError("usage.choice", name, listed(option.choices), quoted(text))
    return text


def _name_one_file(options: Options, *pair: Option) -> bool:
    are_files = all(option.takes == "path" and option.file != "directory" for option in pair)
    return are_files and is_same_file(*(str(options[option]) for option in pair))


def _lacks_difficulties(options: Options) -> bool:
    """A save or a recording has its own. A game that picks its seed is of the newest edition."""
    from cosmos.rules.edition import find_edition, first_edition, newest_edition  # slow to load

    default = newest_edition() if options.seed is None and not options.has_mode else first_edition()
    edition = find_edition(options.edition or "") or default
    return not (options.load or options.replay or edition.skilled_rivals)


def _check_combination(options: Options) -> None:
    given = options.given
    for place, later in enumerate(given):
        for earlier in given[:place]:
            if later.id in earlier.conflicts:
                raise UsageError("usage.conflict", _dashed(earlier.id), _dashed(later.id))
            if _name_one_file(options, earlier, later):
                raise UsageError("usage.same_file", _dashed(earlier.id), _dashed(later.id))
    for option in given:
        if option.needs and OPTIONS[_dashed(option.needs)] not in options:
            raise UsageError("usage.needs", _dashed(option.id), _dashed(option.needs))


def _check_values(options: Options) -> None:
    if options.difficulty and _lacks_difficulties(options):
        raise UsageError("usage.no_difficulty")
    if OPTIONS["--arena"] in options and len(options.arena) != 2:
        raise UsageError("usage.two_files")
    if OPTIONS["--verify-save"] in options and not options.verify_save:
        raise UsageError("usage.no_value", "--verify-save")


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
    for option in options.given:
        if option.file == "output" and (
            victim := _find_victim(options, screen, str(options[option]))
        ):
            raise UsageError("usage.same_file", _dashed(option.id), victim)


def _is_option(argument: str) -> bool:
    return argument.startswith("--")


def parse_options(arguments: Sequence[str], screen: Screen) -> Options:
    """Each --lang takes effect on the screen at once, so that a later mistake is told in it."""
    options = Options()
    files: list[str] | None = None  # until an option takes them
    waiting = deque(arguments)
    while waiting:
        argument = waiting.popleft()
        name, equals, attached = argument.partition("=")
        option = OPTIONS.get(name)
        if files is not None and not _is_option(argument):
            files.append(argument)
        elif option is None:
            raise UsageError("usage.unknown", quoted(argument))
        elif option.takes == "files":
            options[option] = files = files or []
            if equals:
                files.append(attached)
        else:
            text = attached if equals else None
            if not equals and option.takes != "nothing" and waiting and not _is_option(waiting[0]):
                text = waiting.popleft()
            options[option] = option_value(option, text)
            screen.language = options.lang or screen.language
    if not options.help and not options.version:
        _check_combination(options)
        _check_values(options)
        _check_outputs(options, screen)
    return options
