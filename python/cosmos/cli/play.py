"""Joins a game to its input, its storage, its trace and its recording."""

import os
from collections.abc import Callable, Iterable

from cosmos.cli.console import STDIN, STDOUT, Console
from cosmos.cli.files import FileError, Log
from cosmos.cli.keeper import Keeper
from cosmos.cli.lines import LineReader, Skip, finish_reading
from cosmos.cli.options import Options
from cosmos.cli.options_generated import OPTIONS
from cosmos.cli.recording import Recorder
from cosmos.cli.replay import Replay, open_replay
from cosmos.cli.setup import chosen_setup
from cosmos.cli.stores import DiskStorage, MemoryStorage
from cosmos.cli.terminal import PROMPT, prompt_lines
from cosmos.cli.trace import Trace
from cosmos.core.unicode import printable
from cosmos.core.words import is_comment
from cosmos.rules.edition import newest_edition
from cosmos.rules.limits_generated import MAX_LINE_BYTES
from cosmos.rules.tables_generated import Fog, Rejection
from cosmos.save.slots import SLOTS, Storage
from cosmos.ui.commands import answer_start, run_command, skip_line, split_command
from cosmos.ui.game import Game
from cosmos.ui.saving import resume_game, start_game
from cosmos.ui.slots import BadFileError


def _choose_seed() -> int:
    return int.from_bytes(os.urandom(4))


def _wants_colour(options: Options) -> bool:
    if options.color in ("always", "never"):
        return options.color == "always"
    return os.isatty(STDOUT) and not options.plain and not os.environ.get("NO_COLOR")


def _choose_storage(options: Options, origin: Callable[[], bytes]) -> Storage:
    disk = DiskStorage(options.saves_directory, options.load)
    if not options.memory_saves:
        return Keeper(disk, options.saves_directory, origin)
    memory = MemoryStorage(outside=disk)
    if options.saves:
        memory.files.update({slot: disk.read_slot(slot) for slot in SLOTS})
    return Keeper(memory, None, origin)


class _Run:
    """One run of the program in which a game is played."""

    def __init__(self, console: Console, options: Options) -> None:
        self._console = console
        self._options = options
        self._replay: Replay | None = None
        self._trace: Trace | None = None
        self._recorder: Recorder | None = None
        on_terminal = os.isatty(STDIN) and os.isatty(STDOUT)
        self._is_interactive = on_terminal and not (options.plain or options.replay or options.json)

    def _prepare(self) -> Game:
        console, options = self._console, self._options
        if options.replay:
            self._replay = open_replay(console, options.replay)
            self._replay.read_header(options)
            console.language = options.lang or console.language
        elif options.seed is None and not options.load:
            options.seed = _choose_seed()
            options.edition = options.edition or str(newest_edition().number)
        if options.seed is None:
            options.discard(OPTIONS["--difficulty"])  # the save has its own
        console.colour = _wants_colour(options)
        storage = (
            self._replay.storage if self._replay else _choose_storage(options, lambda: game.origin)
        )
        if options.trace:
            self._trace = Trace(console, options.trace, with_state=options.trace_state)
        if options.record:
            storage = self._recorder = Recorder(Log(console, options.record), storage)
            self._recorder.record_options(options)
        fog = Fog.from_id(options.fog) if options.fog else None
        observer = self._trace.trace_phase if self._trace else None
        game: Game = Game(console, storage, fog, observer, speaks_json=options.json)
        return game

    def _begin(self, game: Game) -> None:
        options = self._options
        if options.seed is not None:
            start_game(game, chosen_setup(options)._replace(has_human=True))
            return
        try:
            resume_game(game)
        except BadFileError as error:
            raise FileError(options.load or options.replay, str(error)) from error

    def _open_outputs(self) -> None:
        """Both are checked first, so that one is not emptied for a game that the other stops."""
        logs = [log for log in (self._trace, self._recorder.log if self._recorder else None) if log]
        for log in logs:
            log.check_log()
        for log in logs:
            log.open_log()

    def _flush(self) -> None:
        if self._recorder:
            self._recorder.log.flush_log()
        self._console.flush_screen()

    def _obey(self, game: Game, line: str | Skip) -> None:
        if isinstance(line, Skip):
            skip_line(game, Rejection.from_id(line))
            if self._recorder:
                self._recorder.record_skip(line)
            return
        words = split_command(game.world.edition, line)
        if is_comment(words):
            return
        if not self._is_interactive:
            self._console.write(f"\n{PROMPT}{printable(' '.join(words), MAX_LINE_BYTES)}\n")
        if self._recorder:
            self._recorder.record_command(words)
        run_command(game, words)
        if self._trace:
            self._trace.trace_command(game.world)

    def _obey_all(self, game: Game, lines: Iterable[str | Skip]) -> None:
        self._flush()
        for line in lines:
            self._obey(game, line)
            self._flush()
            if game.has_quit:
                return

    def play(self) -> None:
        game = self._prepare()
        self._begin(game)
        if self._recorder:
            self._recorder.record_header(game.world.edition)
        self._open_outputs()
        answer_start(game)
        if self._replay:
            self._obey_all(game, self._replay)
            return
        reader = LineReader(STDIN)
        lines = prompt_lines(self._console, reader) if self._is_interactive else reader
        self._obey_all(game, lines)
        finish_reading(self._console, reader)

    def close(self) -> None:
        if self._replay:
            self._replay.close_replay()
        if self._trace:
            self._trace.close_log()
        if self._recorder:
            self._recorder.log.close_log()


def play(console: Console, options: Options) -> None:
    run = _Run(console, options)
    try:
        run.play()
    except FileError as error:
        console.take_output()  # the first screen of a game that does not start after all
        console.refuse_file(*error.args)
    run.close()
