"""Reads data/options.toml: what each option takes, and which may not be given together."""

import re
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from tools.generate.messages import LANGUAGES, Message
from tools.generate.source import DataError, blaming, check_known, read_toml
from tools.generate.tables import Rules

TAKES = ("nothing", "number", "choice", "path", "files")
FILE_ROLES = ("none", "input", "output", "directory")


@dataclass(frozen=True)
class Option:
    """data/options.toml explains the members. Here `conflicts` is complete and mutual."""

    id: str
    group: str
    manual: str
    takes: str = "nothing"
    min: int = 0
    max: int = 0
    choices: list[str] = field(default_factory=list)
    choices_from: str = ""  # the table that the choices are the ids of, if there is one
    mode: bool = False
    conflicts: list[str] = field(default_factory=list)
    needs: str = ""
    recorded: bool = False
    file: str = "none"
    value: str = ""

    @property
    def name(self) -> str:
        return "--" + self.id.replace("_", "-")


def _build_option(entry: dict[str, Any], editions: list[Rules]) -> Option:
    rules, entry = editions[0], dict(entry)
    for key in entry:
        check_known("key", key, [member.name for member in fields(Option)])
    if missing := [key for key in ("id", "group", "manual") if key not in entry]:
        raise DataError(f'"{missing[0]}" is missing')
    for bound in ("min", "max"):
        if isinstance(entry.get(bound), str):
            check_known("limit", entry[bound], rules.limits)
            entry[bound] = rules.limits[entry[bound]]
    if isinstance(entry.get("choices"), str):
        lists = {name: table.ids for name, table in rules.tables.items()}
        lists |= {"language": list(LANGUAGES), "edition": [str(each.number) for each in editions]}
        check_known("list of choices", entry["choices"], lists)
        entry |= {"choices": lists[entry["choices"]], "choices_from": entry["choices"]}
    option = Option(**entry)
    check_known("kind of value", option.takes, TAKES)
    check_known("kind of file", option.file, FILE_ROLES)
    return option


def _excludes(option: Option, other: Option) -> bool:
    return other.id in option.conflicts or (
        other.mode and (option.mode or "mode" in option.conflicts)
    )


def _conflicts_of(option: Option, options: list[Option]) -> list[str]:
    others = (other for other in options if other is not option)
    return [other.id for other in others if _excludes(option, other) or _excludes(other, option)]


def _check_names(option: Option, ids: list[str], help_texts: list[str]) -> None:
    if ids.count(option.id) > 1:
        raise DataError("it appears twice")
    for other in filter(None, [*option.conflicts, option.needs]):
        check_known("option", other, [*ids, "mode"])
    for language, text in zip(LANGUAGES, help_texts, strict=True):
        if option.name not in re.findall("--[a-z-]+", text):
            raise DataError(f"usage.help in {language}.toml does not name it")


def load_options(data: Path, editions: list[Rules], messages: list[Message]) -> list[Option]:
    options = []
    for entry in read_toml(data / "options.toml")["option"]:
        with blaming(f'options.toml: "{entry.get("id")}"'):
            options.append(_build_option(entry, editions))
    help_texts = next(message.texts for message in messages if message.key == "usage.help")
    for option in options:
        with blaming(f'options.toml: "{option.id}"'):
            _check_names(option, [each.id for each in options], help_texts)
    return [replace(option, conflicts=_conflicts_of(option, options)) for option in options]
