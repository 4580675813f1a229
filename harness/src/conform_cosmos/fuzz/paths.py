"""Names for files, which the game must keep as they are typed and print safely."""

from conform_cosmos.fuzz.source import Source

_PARTS = ("plan", "My  Plan", "ПЛАН", "größe", "a=b", "{0}", "%s", "`", "#1", "\U0001f680", "a\tb")
# Around the lengths at which the game cuts or wraps text.
_LENGTHS = (39, 40, 41, 59, 60, 61, 120, 255, 256, 257, 700)
_LONGEST_NAME_BYTES = 200


def odd_path(source: Source, suffix: str) -> str:
    """A relative path that can be created, and is often long."""
    random = source.random
    length = random.choice(_LENGTHS) if source.chance(70) else random.randint(12, 90)
    letter = random.choice("xX" if length > 300 else "xXяü")
    folders = [random.choice(_PARTS) + letter]
    while (missing := length - len("/".join(folders)) - len(suffix)) > 1:
        folders.append(letter * min(missing - 1, _LONGEST_NAME_BYTES // len(letter.encode())))
    return "/".join(folders) + suffix
