"""Where a path leads, found without touching any file.

A path is UTF-8 whatever the locale, so the system is given its bytes.
"""

import os
import stat

MAX_LINKS = 40


def raw_path(path: str) -> bytes:
    return path.encode("utf-8", "surrogateescape")


def slot_path(directory: str, slot: str) -> str:
    name = slot if slot == "backup" else f"slot{slot}"
    return f"{directory}/{name}.sav"


def _find_place(path: bytes) -> tuple[bytes, bytes]:
    """Where a file would be created: links are followed even if they lead to nothing yet."""
    for _ in range(MAX_LINKS):
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    directory, name = os.path.split(path)
    return os.path.join(directory, b"."), name


def _is_same_node(first: bytes, second: bytes) -> bool:
    try:
        return os.path.samefile(first, second)
    except OSError:
        return False


def is_same_file(first: str, second: str) -> bool:
    """Also for a file that does not exist yet. Never for a device, which holds nothing to lose."""
    one, other = raw_path(first), raw_path(second)
    if os.path.exists(one):
        return not stat.S_ISCHR(os.stat(one).st_mode) and _is_same_node(one, other)
    (directory, name), (other_directory, other_name) = _find_place(one), _find_place(other)
    return one == other or (name == other_name and _is_same_node(directory, other_directory))


def is_regular_file(path: str) -> bool:
    return os.path.isfile(raw_path(path))


def can_write(path: str) -> bool:
    raw = raw_path(path)
    if os.path.exists(raw):
        return not os.path.isdir(raw) and os.access(raw, os.W_OK)
    directory, _ = _find_place(raw)
    return os.access(directory, os.W_OK)
