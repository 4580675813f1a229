"""What it takes to win by economy or by science in a galaxy of a given size.

Invariant: the goals follow from the edition and the two sizes alone, so no save holds them.
Specification: docs/spec/rivals.md, "Goals".
"""

from itertools import pairwise
from typing import NamedTuple

from cosmos.rules.edition import Edition
from cosmos.rules.limits import capped
from cosmos.rules.tables_generated import Tech


class Goals(NamedTuple):
    economy: int  # what an empire must produce
    warning: int  # from which everyone is told of it
    stargate: int  # the cost of that technology
    prime_appeal: int  # from which the AI puts an investment before the ships that it lacks


def _percents(edition: Edition, systems: int, empires: int) -> tuple[int, int, int]:
    """For the economy, science and appeal. Sizes between two rows lie on a straight line."""
    if not edition.scaled_goals:
        return 100, 100, 100
    low, high = next(
        rows for rows in pairwise(edition.scales.values()) if rows[1].systems >= systems
    )
    span, past = high.systems - low.systems, max(0, systems - low.systems)
    economy = (low.economy * (span - past) + high.economy * past) // span
    science = (low.science * (span - past) + high.science * past) // span
    appeal = (low.appeal * (span - past) + high.appeal * past) // span
    if empires == 2:
        economy = economy * edition.duel_economy_percent // 100
        science = science * edition.duel_science_percent // 100
    return economy, science, appeal


def scale_goals(edition: Edition, systems: int, empires: int) -> Goals:
    economy, science, appeal = _percents(edition, systems, empires)
    return Goals(
        max(1, capped(edition.economic_goal * economy // 100)),
        capped(edition.economic_warning * economy // 100),
        max(1, capped(edition.techs[Tech.STARGATE].cost * science // 100)),
        capped(edition.ai_prime_appeal * appeal // 100),
    )
