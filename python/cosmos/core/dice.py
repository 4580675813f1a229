"""Mulberry32. Python's integers never overflow, so each step is cut to 32 bits by hand."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

MAX_SEED = 0xFFFFFFFF


Item = TypeVar("Item")


class Roll(NamedTuple):
    dice: int
    faces: int
    bonus: int

    def __str__(self) -> str:
        return f"{self.dice}d{self.faces}" + (f"+{self.bonus}" if self.bonus else "")


class Dice:
    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed

    def draw(self) -> int:
        self.state = mixed = (self.state + 0x6D2B79F5) & 0xFFFFFFFF
        mixed = ((mixed ^ (mixed >> 15)) * (mixed | 1)) & 0xFFFFFFFF
        mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) & 0xFFFFFFFF
        return mixed ^ (mixed >> 14)

    def below(self, bound: int) -> int:
        return self.draw() % bound

    def chance(self, percent: int) -> bool:
        return self.draw() % 100 < percent

    def roll(self, roll: Roll) -> int:
        return roll.bonus + sum(1 + self.below(roll.faces) for _ in range(roll.dice))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def pick_weighted(self, weights: Sequence[int]) -> int:
        roll = self.below(sum(weights))
        picked = 0
        while roll >= weights[picked]:
            roll -= weights[picked]
            picked += 1
        return picked

    def shuffle(self, items: list[Item]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
