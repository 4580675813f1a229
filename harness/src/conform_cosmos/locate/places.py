"""Where to look: the heading of the specification and the function behind each step."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from conform.ports import Port


@dataclass(frozen=True)
class Place:
    """The file and function are as the C spells them; other ports differ only in spelling."""

    file: str
    function: str
    page: str = ""
    heading: str = ""


DICE = Place("core/dice", "draw", "dice.md", "The generator")
CHECKSUM = Place("core/checksum", "checksum", "text.md", "The checksum")
NUMBERS = Place("core/text", "append_number", "text.md", "Numbers")
GALAXY = Place("rules/galaxy", "generate_galaxy", "galaxy.md", "The galaxy")
SET_UP = Place("rules/setup", "create_world", "rules.md", "A new game")
FIGHT = Place("rules/combat", "fight", "battle.md", "Rounds")
COMPILER = Place("rules/compiler", "compile_doctrine", "doctrines.md", "Compiling")
MACHINE = Place("rules/doctrine", "run_doctrine", "doctrines.md", "Running")
TACTICS = Place("rules/tactics", "fight_with_tactics", "doctrines.md", "A battle with tactics")
TURN = Place("rules/turn", "play_turn", "rules.md", "A turn")
STATE = Place("save/writer", "write_state", "saves.md", "The state")
WRITER = Place("save/writer", "write_save", "saves.md", "The format")
READER = Place("save/reader", "read_save", "saves.md", "Loading")
COMMAND = Place("ui/commands", "run_command", "commands.md", "Each line")
NEWS = Place("ui/news", "subscribe_news", "screens.md", "News")
PADDING = Place("ui/screen", "pad_right", "text.md", "Width")
WELCOME = Place("ui/status", "show_welcome", "commands.md", "Starting")
STATUS = Place("ui/status", "show_status", "screens.md", "The status")
ARENA = Place("cli/arena", "run_arena", "doctrines.md", "The arena")
OUTPUT = Place("cli/console", "flush_screen", "text.md", "Text")
OPTIONS = Place("cli/options", "parse_options", "cli.md", "Reading the arguments")
RECORDING = Place("cli/recording", "start_recording", "recordings.md", "Recording")
SIMULATE = Place("cli/simulate", "simulate", "cli.md", "Simulation")
TRACE = Place("cli/trace", "trace_command", "cli.md", "Traces")
SENSORS = replace(TACTICS, heading="Words")
LOADING = Place("ui/saving", "command_load", "commands.md", "Slots and leaving")
AUTOSAVE = replace(LOADING, page="saves.md", heading="The autosave and its backup")
REPLAYING = replace(RECORDING, heading="Replaying")
HELP = replace(COMMAND, heading="Looking")

PHASES = {
    "diplomacy": Place("rules/diplomacy", "conduct_diplomacy", "rules.md", "1. Diplomacy"),
    "orders": Place("rules/ai", "give_orders", "ai.md", "The AI"),
    "movement": Place("rules/movement", "move_fleets", "rules.md", "3. Movement"),
    "battles": Place("rules/battle", "resolve_battles", "rules.md", "4. Battles"),
    "conquest": Place("rules/conquest", "resolve_conquest", "rules.md", "5. Conquest"),
    "production": Place("rules/economy", "run_production", "rules.md", "6. Production"),
    "queue": Place("rules/economy", "advance_queue", "rules.md", "7. Queue"),
    "event": Place("rules/events", "run_event", "rules.md", "8. Event"),
    "victory": Place("rules/victory", "check_victory", "rules.md", "9. Victory"),
    "upkeep": Place("rules/diplomacy", "age_relations", "rules.md", "10. Upkeep"),
}

# What a command with arguments does to the state.
ACTIONS = {
    "r": Place("rules/tech", "start_research", "rules.md", "Research"),
    "b": Place("rules/economy", "start_building", "rules.md", "Building"),
    "ship": Place("rules/economy", "start_ships", "rules.md", "Ships"),
    "col": Place("rules/economy", "found_colony", "rules.md", "Colonies"),
    "go": Place("rules/movement", "send_ships", "rules.md", "Sending ships"),
    "stop": Place("rules/movement", "cancel_orders", "rules.md", "Sending ships"),
    "war": Place("rules/diplomacy", "declare_war", "rules.md", "War and peace"),
    "peace": Place("rules/diplomacy", "propose_peace", "rules.md", "War and peace"),
    "doctrine": COMPILER,
    "load": READER,
}

# What a command prints, by its name alone and with arguments.
_MAP = Place("ui/map", "show_map", "screens.md", "The map")
VIEWS = {
    "": _MAP,
    "map": _MAP,
    "help": HELP,
    "planets": Place(
        "ui/planets", "show_planets", "screens.md", "The player's planets (`planets`)"
    ),
    "col": Place("ui/planets", "show_free_planets", "screens.md", "Free planets (`col`)"),
    "tech": Place("ui/research", "show_tech", "screens.md", "Technologies"),
    "r": Place("ui/research", "show_tech", "screens.md", "Technologies"),
    "b": Place("ui/shop", "show_buildings", "screens.md", "Buildings (`b`)"),
    "ship": Place("ui/shop", "show_ships", "screens.md", "Ships (`ship`)"),
    "emp": Place("ui/empires", "show_empires", "screens.md", "Empires"),
    "battle": Place("ui/reports", "show_report", "screens.md", "The last battle"),
    "doctrine": Place("ui/doctrines", "show_doctrine", "doctrines.md", "In a game"),
    "history": Place("ui/reports", "show_history", "screens.md", "History"),
    "news": Place("ui/news", "show_news", "screens.md", "News"),
    "slots": Place("ui/slots", "show_slots", "commands.md", "Slots and leaving"),
    "dump": Place("ui/dump", "show_dump", "screens.md", "The dump"),
    "end": Place("ui/turns", "advance_turns", "commands.md", "Turns"),
}
REPLIES = {
    "map": _MAP,
    "sys": Place("ui/planets", "show_system", "screens.md", "A system (`sys N`)"),
    "r": Place("ui/actions", "command_research", "commands.md", "Actions"),
    "b": Place("ui/purchases", "command_build", "commands.md", "Actions"),
    "ship": Place("ui/purchases", "command_ship", "commands.md", "Actions"),
    "col": Place("ui/purchases", "command_colonise", "commands.md", "Actions"),
    "go": Place("ui/fleet_orders", "command_go", "commands.md", "Actions"),
    "stop": Place("ui/fleet_orders", "command_stop", "commands.md", "Actions"),
    "war": Place("ui/actions", "command_war", "commands.md", "Actions"),
    "peace": Place("ui/actions", "command_peace", "commands.md", "Actions"),
    "doctrine": COMPILER,
    "wait": VIEWS["end"],
    "auto": VIEWS["end"],
    "save": Place("ui/saving", "command_save", "commands.md", "Slots and leaving"),
    "load": LOADING,
    "help": HELP,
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
    """`FILE:LINE` of the function among the port's `sources`."""
    files = port.source_files()
    named = [path for path in files if _key(f"{path.parent.name}/{path.stem}") == _key(place.file)]
    # A header only declares, and a port may have moved the function to another file.
    for path in (path for path in (*named, *files) if path.suffix != ".h"):
        if line := _defining_line(path, place.function):
            return f"{_shown(path)}:{line}"
    return None


def _key(name: str) -> str:
    return name.lower().replace("_", "")


def _defining_line(path: Path, function: str) -> int | None:
    """A definition has only a type, modifiers or a keyword before the name, and opens a body."""
    name = "_?".join(function.split("_"))
    start = r"\s*(?!(?:return|else|new|await|yield|if|elif|while|for|assert)\b)"
    declared = rf"{start}\w[\w<>\[\]?*, ]*[ *]_?{name}\((?:.*=>.*|.*[^;])?$"
    javascript_method = rf"\s+{name}\([\w, ]*\) \{{$"
    pattern = re.compile(f"{declared}|{javascript_method}", re.IGNORECASE)
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    return next((number for number, line in enumerate(lines, 1) if pattern.match(line)), None)


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
