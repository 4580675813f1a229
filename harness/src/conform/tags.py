"""The comment lines of a case: its description, and tags such as `# pins: rules.md#movement`."""

import re
from collections.abc import Iterable

# Only these keys, so that a description may well begin with a word and a colon.
_TAG = re.compile(r"(pins|edition)\s*:(.*)", re.IGNORECASE)


def read_comments(lines: Iterable[str]) -> tuple[str, dict[str, tuple[str, ...]]]:
    """The description and the tags' values by key. A key's lines add up, and commas part values."""
    description = []
    tags: dict[str, tuple[str, ...]] = {}
    for comment in (line[1:].strip() for line in lines if line.startswith("#")):
        if found := _TAG.fullmatch(comment):
            key, values = found[1].lower(), map(str.strip, found[2].split(","))
            tags[key] = tuple(dict.fromkeys([*tags.get(key, ()), *filter(None, values)]))
        else:
            description.append(comment)
    return " ".join(description), tags
