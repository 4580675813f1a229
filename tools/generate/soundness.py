"""Checks across several values, without which an edition could crash a port or overflow one."""

import re
from collections import Counter

from tools.generate.source import DataError
from tools.generate.tables import Rules

STAR_NAME_COUNT = 199  # a prime, so that every stride visits every name
STAR_NAME_WIDTH = 8  # what fits in a cell of the map
INT_MAX = 2**31 - 1
MAX_TECHS = 30  # a set of them is the bits of an int


def _check_star_names(names: list[str]) -> None:
    if len(set(names)) != STAR_NAME_COUNT or len(names) != STAR_NAME_COUNT:
        raise DataError(f"star_names needs {STAR_NAME_COUNT} different names")
    for name in names:
        if not re.fullmatch(f"[A-Za-z]{{1,{STAR_NAME_WIDTH}}}", name):
            raise DataError(f'"{name}" is not at most {STAR_NAME_WIDTH} ASCII letters')


def _check_start(rules: Rules) -> None:
    fewest = rules.constants["default_systems_least"]
    most = fewest + rules.constants["default_systems_spread"] - 1
    low, high = rules.limits["min_systems"], rules.limits["max_systems"]
    if fewest < low or most > high:
        raise DataError(f"a galaxy of {fewest} to {most} systems is not within {low} to {high}")
    for level, row in zip(rules.lists["start_levels"], rules.tables["building"].rows, strict=True):
        if level > row["top_level"]:
            raise DataError(f'start_levels is above the top_level of "{row["id"]}"')


def _check_scales(rules: Rules) -> None:
    sizes = rules.tables["scale"].column("systems")
    if sizes != sorted(set(sizes)) or sizes[-1] != rules.limits["max_systems"]:
        raise DataError("the systems of the table scale must rise, and end at max_systems")


def _check_weights(rules: Rules) -> None:
    weights = {
        "planet_kind": rules.tables["planet_kind"].column("weight"),
        "planets_per_system_weights": rules.lists["planets_per_system_weights"],
        "the events of turn 1": [
            row["weight"] for row in rules.tables["event"].rows if row["from_turn"] <= 1
        ],
    }
    for name, numbers in weights.items():
        if sum(numbers) == 0:
            raise DataError(f"the weights of {name} add up to 0")


def _check_ships(rules: Rules) -> None:
    *ships, last = rules.tables["unit"].rows
    if last["id"] != "fort":
        raise DataError('"fort" must be the last unit, because the units before it are the ships')
    for ship in ships:
        if ship["turns"] == 0:
            raise DataError(f'unit "{ship["id"]}" must take at least one turn to build')
    if all(ship["needs"] >= 0 for ship in ships):
        raise DataError("some ship must need no technology")


def _check_tech_tree(rules: Rules) -> None:
    rows = rules.tables["tech"].rows
    if len(rows) > MAX_TECHS:
        raise DataError(f"there may be at most {MAX_TECHS} technologies")
    known = 0
    for _ in rows:
        known = sum(1 << index for index, row in enumerate(rows) if not row["requires"] & ~known)
    if stuck := [row["id"] for index, row in enumerate(rows) if not known >> index & 1]:
        raise DataError(f'tech "{stuck[0]}" can never be researched: its needs form a circle')


def _total_bonuses(rules: Rules) -> Counter[str]:
    bonuses: Counter[str] = Counter()
    for row in rules.tables["tech"].rows:
        bonuses[rules.tables["effect"].ids[row["effect"]]] += row["amount"]
    return bonuses


def _check_discounts(rules: Rules) -> None:
    for effect, total in _total_bonuses(rules).items():
        if effect.endswith("discount") and total > 100:
            raise DataError(f'the technologies with "{effect}" add up to more than 100')


def _check_products(rules: Rules) -> None:
    """The largest products of combat and diplomacy, with every count at its limit."""
    units, bonuses = rules.tables["unit"], _total_bonuses(rules)
    ships = rules.limits["max_ships"]
    weapons = 100 + max(bonuses["weapons"], rules.limits["max_probe_bonus"])
    damage = ships * max(map(sum, zip(*units.column("damage"), strict=True))) * weapons
    roll = max(count * sides + plus for count, sides, plus in rules.tables["tactic"].column("roll"))
    hardest = max(map(max, rules.tables["damage_type"].column("percents")))
    if max(damage, damage // 100 * roll * hardest // rules.constants["plain_roll"]) > INT_MAX:
        raise DataError("the units' damage is too high for a battle's sums to fit 32 bits")
    strength = rules.limits["max_systems"] * ships * sum(units.column("strength")[:-1])
    if strength * (200 + bonuses["weapons"] + bonuses["armor"]) // 2 > INT_MAX:
        raise DataError("the units' strength is too high for an empire's power to fit 32 bits")


def _check_command_words(rules: Rules) -> None:
    words = Counter(word for words in rules.tables["command"].column("words") for word in words)
    for word, count in words.items():
        if not re.fullmatch(r"[a-z?]{1,20}", word):
            raise DataError(f'the command word "{word}" is not 1 to 20 small letters')
        if count > 1:
            raise DataError(f'the command word "{word}" appears twice')


def check_soundness(rules: Rules) -> None:
    _check_star_names(rules.star_names)
    _check_start(rules)
    _check_scales(rules)
    _check_weights(rules)
    _check_ships(rules)
    _check_tech_tree(rules)
    _check_discounts(rules)
    _check_products(rules)
    _check_command_words(rules)
