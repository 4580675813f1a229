"""Whole-number arithmetic, since no port may round a float."""


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
