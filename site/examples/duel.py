"""Two equal fleets fight for four rounds. It takes three ships to destroy one in a round."""


def fight(at_once: bool) -> str:
    first, second = 30, 30
    for _ in range(4):
        second_before = second
        second -= first // 3
        first -= (second_before if at_once else second) // 3
    return f"{first} against {second}"


print("in turn:", fight(at_once=False))
print("at once:", fight(at_once=True))
