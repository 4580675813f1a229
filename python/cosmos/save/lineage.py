"""A save names no game, so its lines, without validation, must tell how two are related."""

from typing import NamedTuple

from cosmos.core.dice import MAX_SEED
from cosmos.core.unicode import as_text, clean_lines
from cosmos.core.words import parse_number
from cosmos.rules.limits_generated import MAX_EMPIRES


class _Lineage(NamedTuple):
    seed: int
    galaxy: list[str]  # what else, beside the seed, decides it
    turn: int
    histories: list[str]


def _peek_lineage(content: bytes) -> _Lineage | None:
    lines = (as_text(line) or "" for line in clean_lines(content))
    values = dict(line.split("=", 1) for line in lines if "=" in line)
    seed, turn = (parse_number(values.get(key, ""), 0, MAX_SEED) for key in ("seed", "turn"))
    if seed is None or turn is None:
        return None
    galaxy = [values.get(key, "") for key in ("edition", "systems", "empires")]
    histories = [values.get(f"history.{seat}", "") for seat in range(MAX_EMPIRES)]
    return _Lineage(seed, galaxy, turn, histories)


def _share_galaxy(one: _Lineage, other: _Lineage) -> bool:
    return one.seed == other.seed and one.galaxy == other.galaxy


def _begins_with(scores: str, start: str) -> bool:
    return start == "-" or f"{scores},".startswith(f"{start},")


def _share_game(one: _Lineage, other: _Lineage) -> bool:
    return _share_galaxy(one, other) and all(
        _begins_with(ours, theirs) or _begins_with(theirs, ours)
        for ours, theirs in zip(one.histories, other.histories, strict=True)
    )


def peek_seed(content: bytes) -> int | None:
    """None if the file has no seed or no turn, and so holds no game."""
    lineage = _peek_lineage(content)
    return lineage.seed if lineage else None


def is_same_galaxy(first: bytes, second: bytes) -> bool:
    one, other = _peek_lineage(first), _peek_lineage(second)
    return bool(one and other and _share_galaxy(one, other))


def is_same_game(first: bytes, second: bytes) -> bool:
    """Whether the two have the same galaxy, and the same scores as far as both go."""
    one, other = _peek_lineage(first), _peek_lineage(second)
    return bool(one and other and _share_game(one, other))


def continues(later: bytes, earlier: bytes) -> bool:
    """Whether the earlier save is the same file, or a past turn of the later one's game."""
    one, other = _peek_lineage(later), _peek_lineage(earlier)
    is_later_turn = bool(one and other and _share_game(one, other) and one.turn > other.turn)
    return is_later_turn or later == earlier
