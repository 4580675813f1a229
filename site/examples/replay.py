"""A recording holds commands, not results. Its meaning depends on the rules that replay it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    mine_price: int


def replay(edition: Edition, commands: str) -> str:
    metal, mines = 14, 0
    for command in commands.split():
        if command == "mine" and metal >= edition.mine_price:
            metal, mines = metal - edition.mine_price, mines + 1
        elif command == "end":
            metal += 7 * mines
    return f"{mines} mines and {metal} metal"


RECORDING = "mine end end mine end mine end"
print("as it was played:", replay(Edition(mine_price=14), RECORDING))
print("with dearer mines:", replay(Edition(mine_price=15), RECORDING))
