"""What an AI may still spend in a council: its resources, less what it is saving.

Invariant: a budget never holds more than the empire does, so what it covers can be paid.
Specification: docs/spec/ai.md, "Spending".
"""

from operator import sub

from cosmos.rules.limits import Resources
from cosmos.rules.world import Planet


class Budget:
    def __init__(self, resources: Resources) -> None:
        self.left = resources

    def set_aside(self, price: Resources) -> bool:
        """Return whether the price can be paid now.

        It is taken out even if not, so that lesser wants do not spend what is saved for this one.
        """
        left: Resources = tuple(map(sub, self.left, price))
        affordable = min(left) >= 0
        self.left = left if affordable else tuple([max(0, amount) for amount in left])
        return affordable

    def affordable_count(self, each: Resources, wanted: int) -> int:
        for had, cost in zip(self.left, each, strict=True):
            if cost * wanted > had:
                wanted = had // cost
        return wanted


def total_richness(planet: Planet) -> int:
    return sum(planet.richness)
