"""Filling the `{name}` places of a setting."""

import re
from collections.abc import Mapping

_PLACE = re.compile(r"(?<!\$)\{(\w+)\}")


def fill(template: str, values: Mapping[str, str]) -> str:
    """Other braces stay as they are, and a value is never searched for places itself."""
    return _PLACE.sub(lambda found: values.get(found[1], found[0]), template)


def places(template: str) -> list[str]:
    """The names in braces."""
    return _PLACE.findall(template)
