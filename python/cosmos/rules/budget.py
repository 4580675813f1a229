"""What an AI may still spend in a council: its resources, less what it is saving.

Invariant: a budget never holds more than the empire does, so what it covers can be paid.
Specification: docs/spec/ai.md, "Spending".
"""

from cosmos.rules.limits import Resources
from cosmos.rules.world import Planet


class Budget:
    def __init__(self, resources: Resources) -> None:
        self.left = resources

    def set_aside(self, price: Resources) -> bool:
        """Return whether the price can be paid now.

        It is taken out even if not, so that lesser wants do not spend what is saved for this one.
        """
        (metal, gas, crystal), (had_metal, had_gas, had_crystal) = price, self.left
        self.left = (
            had_metal - metal if had_metal > metal else 0,
            had_gas - gas if had_gas > gas else 0,
            had_crystal - crystal if had_crystal > crystal else 0,
        )
        return metal <= had_metal and gas <= had_gas and crystal <= had_crystal

    def affordable_count(self, each: Resources, wanted: int) -> int:
        for resource, cost in enumerate(each):
            if cost * wanted > self.left[resource]:
                wanted = self.left[resource] // cost
        return wanted


def total_richness(planet: Planet) -> int:
    return sum(planet.richness)
