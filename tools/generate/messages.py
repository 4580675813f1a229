"""Reads the message catalogues and holds each translation to the English one."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools.generate.tables import DataError, Rules, read_toml

LANGUAGES = ("en", "de", "es", "bg")
PLACEHOLDER = re.compile(r"\{([a-z_]+)((?:\|[^{}|]*){2})?\}")
MOST_ARGUMENTS = 10  # a port reads an argument's number as one digit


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
    if re.search(r"[{}]", PLACEHOLDER.sub("", text)) or len(arguments) > MOST_ARGUMENTS:
        raise DataError(f"{where} has a malformed placeholder, or too many")
    return PLACEHOLDER.sub(lambda match: f"{{{arguments.index(match[1])}{match[2] or ''}}}", text)


def check_columns(language: str, catalogue: dict[str, str], english: dict[str, str]) -> None:
    for key, text in english.items():
        if key.endswith("columns") and catalogue[key].count("|") != text.count("|"):
            raise DataError(f"{language}.toml: {key} needs {text.count('|') + 1} columns")


def check_news(english: dict[str, str], rules: Rules) -> None:
    for row in rules.tables["news"].rows:
        kinds = row["arguments"]
        count = sum(kind != 0 for kind in kinds) if isinstance(kinds, list) else 0
        if len(arguments_of(english.get(f"news.{row['id']}", ""))) != count:
            raise DataError(f"en.toml: news.{row['id']} needs {count} placeholders")


def check_keys(language: str, catalogue: dict[str, str], english: dict[str, str]) -> None:
    if missing := [key for key in english if key not in catalogue]:
        raise DataError(f"{language}.toml lacks {', '.join(missing)}")
    if extra := [key for key in catalogue if key not in english]:
        raise DataError(f"{language}.toml has {', '.join(extra)}, which en.toml lacks")


def check_table_sections(english: dict[str, str], rules: Rules) -> None:
    """A section named after a table lists its rows in order, so that an index finds the name."""
    for table in rules.tables.values():
        names = [key.split(".")[1] for key in english if key.startswith(f"{table.name}.")]
        if names and names != table.ids:
            raise DataError(f"en.toml: [{table.name}] must list {', '.join(table.ids)}, in order")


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
