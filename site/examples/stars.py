"""Hangs each new star on one that is already there. The dice are a toy."""


class Dice:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, bound: int) -> int:
        self.state = (self.state * 75 + 74) % 65537
        return self.state % bound


def grow(dice: Dice) -> str:
    return " ".join(f"{star}-{dice.below(star)}" for star in range(1, 8))


print("seed 7:       ", grow(Dice(7)))
print("seed 7 again: ", grow(Dice(7)))
spent = Dice(7)
spent.below(2)
print("one draw more:", grow(spent))
