"""Spends everything on mines, at a flat price and at one that rises with each level."""


def mines_after(turns: int, rising: bool) -> int:
    metal, mines = 0, 1
    for _ in range(turns):
        metal += 4 * mines
        while metal >= (price := 14 * (mines + 1) if rising else 14):
            metal -= price
            mines += 1
    return mines


for turns in (10, 20, 40):
    flat, rising = mines_after(turns, False), mines_after(turns, True)
    print(f"turn {turns}: flat {flat}, rising {rising}")
