"""The sum that seals a save. It catches accidents, not cheating."""


def checksum(text: str) -> int:
    # The codec writes a byte order mark, then units in the machine's own byte order.
    units = memoryview(text.encode("utf-16")).cast("H")[1:]
    total = 0
    for unit in units:
        total = (total * 31 + unit) % 1_000_000_007
    return total
