"""Reads the message catalogues and holds each translation to the English one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from tools.generate.source import DataError, read_toml
from tools.generate.tables import Rules, Table

LANGUAGES = ("en", "de", "es", "bg")
PLACEHOLDER = re.compile(r"\{([a-z_]+)((?:\|[^{}|]*){2})?\}")
MAX_ARGUMENTS = 10  # a port reads an argument's number as one digit


@dataclass(frozen=True)
class Message:
    key: str  # "section.name"
    arguments: list[str]  # in order of first appearance in English
    texts: list[str]  # one per language, with placeholders numbered


def read_catalogue(path: Path) -> dict[str, str]:
    return {
        f"{section}.{name}": text
        for section, entries in read_toml(path).items()
        for name, text in entries.items()
    }


def arguments_of(text: str) -> list[str]:
    return list(dict.fromkeys(match[1] for match in PLACEHOLDER.finditer(text)))


def number_placeholders(where: str, text: str, arguments: list[str]) -> str:
    if set(arguments_of(text)) != set(arguments):
        raise DataError(f"{where} has placeholders {arguments_of(text)}, English has {arguments}")
    if re.search(r"[{}]", PLACEHOLDER.sub("", text)) or len(arguments) > MAX_ARGUMENTS:
        raise DataError(f"{where} has a malformed placeholder, or too many")
    return PLACEHOLDER.sub(lambda match: f"{{{arguments.index(match[1])}{match[2] or ''}}}", text)


def check_columns(language: str, catalogue: dict[str, str], english: dict[str, str]) -> None:
    for key, text in english.items():
        if key.endswith("columns") and catalogue[key].count("|") != text.count("|"):
            raise DataError(f"{language}.toml: {key} needs {text.count('|') + 1} columns")


def check_news(english: dict[str, str], rules: Rules) -> None:
    for row in rules.tables["news"].rows:
        count = sum(kind != 0 for kind in row["arguments"])
        if len(arguments_of(english.get(f"news.{row['id']}", ""))) != count:
            raise DataError(f"en.toml: news.{row['id']} needs {count} placeholders")


def check_keys(language: str, catalogue: dict[str, str], english: dict[str, str]) -> None:
    if missing := [key for key in english if key not in catalogue]:
        raise DataError(f"{language}.toml lacks {', '.join(missing)}")
    if extra := [key for key in catalogue if key not in english]:
        raise DataError(f"{language}.toml has {', '.join(extra)}, which en.toml lacks")


def named_tables(keys: Collection[str], rules: Rules) -> list[Table]:
    """The tables that have a section of their name, with a message for each row."""
    sections = {key.partition(".")[0] for key in keys}
    return [table for table in rules.tables.values() if table.name in sections]


def check_table_sections(english: dict[str, str], rules: Rules) -> None:
    topics = rules.tables["command"].column("topic")
    wanted = {table.name: table.ids for table in named_tables(english, rules)}
    for section, ids in (wanted | {"help": topics, "manual": topics}).items():
        names = [key.partition(".")[2] for key in english if key.startswith(f"{section}.")]
        if odd := sorted(set(names) ^ set(ids)):
            fault = "lacks" if odd[0] in ids else "has no use for"
            raise DataError(f'en.toml: [{section}] {fault} "{odd[0]}"')


def load_messages(data: Path, rules: Rules) -> list[Message]:
    catalogues = {name: read_catalogue(data / "messages" / f"{name}.toml") for name in LANGUAGES}
    english = catalogues["en"]
    check_table_sections(english, rules)
    check_news(english, rules)
    for language, catalogue in catalogues.items():
        check_keys(language, catalogue, english)
        check_columns(language, catalogue, english)
    return [
        Message(
            key,
            arguments_of(text),
            [
                number_placeholders(f"{language}.toml: {key}", catalogue[key], arguments_of(text))
                for language, catalogue in catalogues.items()
            ],
        )
        for key, text in english.items()
    ]
