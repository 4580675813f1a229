"""Where to look: the function behind each phase and command, and its file in each port."""

import re
from dataclasses import dataclass
from pathlib import Path

from conform.ports import Port


@dataclass(frozen=True)
class Place:
    """As the C spells them. Other ports differ only in letter case and underscores."""

    file: str
    function: str


DICE = Place("core/dice", "draw")
CHECKSUM = Place("core/checksum", "checksum")
NUMBERS = Place("core/text", "append_number")
GALAXY = Place("rules/galaxy", "generate_galaxy")
SET_UP = Place("rules/world", "create_world")
FIGHT = Place("rules/combat", "fight")
COMPILER = Place("rules/compiler", "compile_doctrine")
MACHINE = Place("rules/doctrine", "run_doctrine")
TACTICS = Place("rules/tactics", "fight_with_tactics")
TURN = Place("rules/turn", "play_turn")
STATE = Place("save/writer", "write_state")
WRITER = Place("save/writer", "write_save")
READER = Place("save/reader", "read_save")
COMMAND = Place("ui/commands", "run_command")
NEWS = Place("ui/news", "subscribe_news")
PADDING = Place("ui/screen", "pad_right")
WELCOME = Place("ui/status", "show_welcome")
STATUS = Place("ui/status", "show_status")
ARENA = Place("cli/arena", "run_arena")
OUTPUT = Place("cli/console", "flush_screen")
OPTIONS = Place("cli/options", "parse_options")
RECORDING = Place("cli/recording", "start_recording")
SIMULATE = Place("cli/simulate", "simulate")
TRACE = Place("cli/trace", "trace_command")

PHASES = {
    "diplomacy": Place("rules/diplomacy", "conduct_diplomacy"),
    "orders": Place("rules/ai", "give_orders"),
    "movement": Place("rules/movement", "move_fleets"),
    "battles": Place("rules/battle", "resolve_battles"),
    "conquest": Place("rules/conquest", "resolve_conquest"),
    "production": Place("rules/economy", "run_production"),
    "queue": Place("rules/economy", "advance_queue"),
    "event": Place("rules/events", "run_event"),
    "victory": Place("rules/victory", "check_victory"),
    "upkeep": Place("rules/diplomacy", "age_relations"),
}

# What a command with arguments does to the state.
ACTIONS = {
    "r": Place("rules/tech", "start_research"),
    "b": Place("rules/economy", "start_building"),
    "ship": Place("rules/economy", "start_ships"),
    "col": Place("rules/economy", "found_colony"),
    "go": Place("rules/movement", "send_ships"),
    "stop": Place("rules/movement", "cancel_orders"),
    "war": Place("rules/diplomacy", "declare_war"),
    "peace": Place("rules/diplomacy", "propose_peace"),
    "doctrine": COMPILER,
    "load": READER,
}

# What a command prints, by its name alone and with arguments.
_MAP = Place("ui/map", "show_map")
VIEWS = {
    "": _MAP,
    "map": _MAP,
    "planets": Place("ui/planets", "show_planets"),
    "col": Place("ui/planets", "show_free_planets"),
    "tech": Place("ui/research", "show_tech"),
    "r": Place("ui/research", "show_tech"),
    "b": Place("ui/shop", "show_buildings"),
    "ship": Place("ui/shop", "show_ships"),
    "emp": Place("ui/empires", "show_empires"),
    "battle": Place("ui/reports", "show_report"),
    "doctrine": Place("ui/doctrines", "show_doctrine"),
    "history": Place("ui/reports", "show_history"),
    "news": Place("ui/news", "show_news"),
    "slots": Place("ui/saving", "command_slots"),
    "dump": Place("ui/dump", "show_dump"),
    "end": Place("ui/game", "advance_turns"),
}
REPLIES = {
    "map": _MAP,
    "sys": Place("ui/planets", "show_system"),
    "r": Place("ui/actions", "command_research"),
    "b": Place("ui/actions", "command_build"),
    "ship": Place("ui/actions", "command_ship"),
    "col": Place("ui/actions", "command_colonise"),
    "go": Place("ui/actions", "command_go"),
    "stop": Place("ui/actions", "command_stop"),
    "war": Place("ui/actions", "command_war"),
    "peace": Place("ui/actions", "command_peace"),
    "doctrine": COMPILER,
    "wait": VIEWS["end"],
    "auto": VIEWS["end"],
    "save": Place("ui/saving", "command_save"),
    "load": Place("ui/saving", "command_load"),
}

# By how a cause that `conform.causes` names begins.
CAUSES = {
    "line ends": OUTPUT,
    "byte order mark": OUTPUT,
    "encoding": OUTPUT,
    "output cut short": OUTPUT,
    "padding": PADDING,
    "locale": NUMBERS,
}


def find_source(port: Port, place: Place) -> str | None:
    """`FILE:LINE` of the function among the port's `sources`, or else the file that matches."""
    files = port.source_files()
    named = [path for path in files if _key(f"{path.parent.name}/{path.stem}") == _key(place.file)]
    # A header only declares, and a port may have moved the function to another file.
    for path in (path for path in (*named, *files) if path.suffix != ".h"):
        if line := _defining_line(path, place.function):
            return f"{_shown(path)}:{line}"
    return _shown(named[0]) if named else None


def _key(name: str) -> str:
    return name.lower().replace("_", "")


def _defining_line(path: Path, function: str) -> int | None:
    """A definition has only a type, modifiers or a keyword before the name, and opens a body."""
    name = "_?".join(function.split("_"))
    start = r"\s*(?!(?:return|else|new|await|yield|if|elif|while|for|assert)\b)"
    pattern = re.compile(
        rf"{start}\w[\w<>\[\]?*, ]*[ *]_?{name}\((?:.*=>.*|.*[^;])?$", re.IGNORECASE
    )
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    return next((number for number, line in enumerate(lines, 1) if pattern.match(line)), None)


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
