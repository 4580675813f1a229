"""Two checksums meet a pair of swapped digits."""


def checksum(text: str, factor: int) -> int:
    total = 0
    for character in text:
        total = (total * factor + ord(character)) % 1_000_000_007
    return total


for line in ("turn=12", "turn=21"):
    print(f"{line}: plain sum {checksum(line, 1)}, times 31 {checksum(line, 31)}")
