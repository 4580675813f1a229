"""Buys what is most urgent, ten times. Urgency is a weight divided by what is owned."""

THINGS = ("mine", "lab", "ship")


def purchases(weights: list[int]) -> str:
    owned = [0, 0, 0]
    bought = []
    for _ in range(10):
        urgency = [100 * weights[thing] // (owned[thing] + 2) for thing in range(3)]
        best = urgency.index(max(urgency))
        owned[best] += 1
        bought.append(THINGS[best])
    return " ".join(bought)


print("warlord:", purchases([20, 10, 35]))
print("scholar:", purchases([20, 30, 10]))
