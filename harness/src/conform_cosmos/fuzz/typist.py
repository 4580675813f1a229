"""Lines in the manner of a person: names, prefixes, lists, left-out words and typos."""

from collections.abc import Sequence
from typing import Any

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.player import BUILDINGS, SHIPS, TECHS
from conform_cosmos.fuzz.source import Source

# By a command's id, the kinds of its arguments. Any other command is typed alone.
_SHAPES = {
    "help": ["topic"],
    "map": ["system", "strength"],
    "system": ["system"],
    "research": ["tech"],
    "build": ["building", "planet", "planet"],
    "ship": ["ship", "count", "planet"],
    "go": ["own", "system", "ship", "count"],
    "stop": ["own"],
    "rally": ["system"],
    "forecast": ["system", "own"],
    "colonise": ["planet"],
    "cancel": ["building", "planet"],
    "war": ["empire"],
    "peace": ["empire"],
}
_NOT_TYPED = ("quit", "save", "load", "end", "wait", "auto")
_STRAY_WORDS = ("all", "off", "to", "on", "(3)", "#", "#0", "ii", "-1")


class Typist:
    def __init__(self, source: Source, dump: dict[str, Any]) -> None:
        self._source = source
        self._random = source.random
        self._empires = dump["empires"]
        self._systems = dump["systems"]
        self._own = [
            system
            for system in self._systems
            if "a" in system["fleets"] or any(p["owner"] == "a" for p in system["planets"])
        ] or self._systems
        self._words = {
            command: words
            for command, words in vocabulary.newest_command_words().items()
            if command not in _NOT_TYPED
        }

    def line(self) -> str:
        """Often a good command, and often one that is a word away from it."""
        random, chance = self._random, self._source.chance
        command = random.choice([*self._words, *_SHAPES, *_SHAPES, "undo", "undo"])
        words = [self._argument(kind) for kind in _SHAPES.get(command, ()) if chance(75)]
        if chance(15):
            words.insert(random.randint(0, len(words)), random.choice(_STRAY_WORDS))
        if chance(8):
            random.shuffle(words)
        first = random.choice(self._words[command])
        return " ".join([self._mistyped(first) if chance(6) else first, *words])

    def _argument(self, kind: str) -> str:
        random = self._random
        match kind:
            case "system" | "own":
                system = random.choice(self._own if kind == "own" else self._systems)
                return self._spelled([system["name"]], system["number"])
            case "planet":
                system = random.choice(self._own)
                orbit = random.randrange(len(system["planets"]))
                if self._source.chance(25):
                    return random.choice(("all", f"{system['name']} {'I' * (orbit + 1)}"))
                return self._spelled([system["name"]], system["planets"][orbit]["number"])
            case "empire":
                seat = random.randrange(len(self._empires))
                empire = self._empires[seat]
                names = [empire["letter"], *self._names("empire", [empire["id"]])]
                return self._spelled(names, seat + 1)
            case "count":
                return str(random.choice((1, 1, 2, 4, 9)))
            case "strength":
                return kind
        tables = {
            "tech": ("tech", TECHS),
            "building": ("building", BUILDINGS),
            "ship": ("unit", SHIPS),
        }
        return self._spelled(self._names(*tables.get(kind, random.choice([*tables.values()]))))

    def _names(self, table: str, ids: Sequence[str]) -> list[str]:
        chosen = self._random.choice(ids)
        return [
            chosen,
            chosen,
            f"{chosen}s",
            vocabulary.title(self._source.language, table, chosen),
        ]

    def _spelled(self, names: Sequence[str], number: int | None = None) -> str:
        random = self._random
        if number is not None and self._source.chance(45):
            return random.choice((str(number), f"#{number}"))
        name = random.choice(names)
        short = name[: random.randint(1, 4)].strip()
        return random.choice((name, name, name, short, name.upper(), self._mistyped(name)))

    def _mistyped(self, word: str) -> str:
        at = self._random.randrange(len(word))
        swapped = word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        return self._random.choice((swapped, f"{word[:at]}x{word[at + 1 :]}"))
