"""The messages that a later edition words differently, so that each stays true of its rules."""

import re

from tools.generate.editions import Edition
from tools.generate.messages import LANGUAGES, Message, number_placeholders
from tools.generate.schema import Schema
from tools.generate.source import DataError, as_table, blaming, check_known
from tools.generate.tables import Rules

Texts = dict[str, list[str]]  # one for each language, by the message's key
DIGITS = re.compile(r"(?<![{0-9])[0-9]+")  # not a placeholder's number


def _values(rules: Rules, names: list[str]) -> list[str]:
    return [str((rules.constants | rules.limits)[name]) for name in names]


def _check_digits(key: str, texts: list[str], names: list[str], rules: Rules) -> None:
    values = _values(rules, names)
    for language, text in zip(LANGUAGES, texts, strict=True):
        for name, value in zip(names, values, strict=True):
            if DIGITS.findall(text).count(value) != values.count(value):
                raise DataError(f"{key} in {language} must state {name}, which is {value}, once")


def _restate(text: str, old: list[str], new: list[str]) -> str:
    waiting = list(zip(old, new, strict=True))

    def replace(found: re.Match[str]) -> str:
        pair = next((pair for pair in waiting if pair[0] == found[0]), None)
        if pair is None:
            return found[0]
        waiting.remove(pair)
        return pair[1]

    return DIGITS.sub(replace, text)


def _given_texts(edition: Edition, messages: dict[str, Message]) -> Texts:
    given = {}
    for section, entries in edition.messages.items():
        for name, entry in as_table(section, entries).items():
            key = f"{section}.{name}"
            check_known("message", key, messages)
            if sorted(as_table(key, entry)) != sorted(LANGUAGES):
                raise DataError(f"{key} needs a text for each of {', '.join(LANGUAGES)}")
            given[key] = [
                number_placeholders(f"{key}.{language}", entry[language], messages[key].arguments)
                for language in LANGUAGES
            ]
    return given


def _reword(rules: Rules, base: Rules, inherited: Texts, given: Texts, schema: Schema) -> Texts:
    texts = inherited | given
    for key, names in schema.states_in_digits.items():
        if key not in given:
            old, new = _values(base, names), _values(rules, names)
            texts[key] = [_restate(text, old, new) for text in texts[key]]
    for key, names in schema.states_in_words.items():
        if key not in given and _values(base, names) != _values(rules, names):
            raise DataError(f"{key} spells out {names[0]}, so give it anew as [messages.{key}]")
    return texts


def load_wording(
    editions: list[Edition], messages: list[Message], schema: Schema
) -> dict[int, list[Message]]:
    """For each edition's number, the messages that differ from the catalogues."""
    by_key = {message.key: message for message in messages}
    rules = {edition.rules.number: edition.rules for edition in editions}
    texts = {1: {message.key: message.texts for message in messages}}
    for edition in editions:
        number = edition.rules.number
        with blaming(edition.file):
            if edition.base is not None:
                given = _given_texts(edition, by_key)
                base = edition.base
                texts[number] = _reword(edition.rules, rules[base], texts[base], given, schema)
            for key, names in schema.states_in_digits.items():
                _check_digits(key, texts[number][key], names, edition.rules)
    return {
        number: [
            Message(message.key, message.arguments, own[message.key])
            for message in messages
            if own[message.key] != message.texts
        ]
        for number, own in texts.items()
    }
