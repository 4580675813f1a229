"""Gets C's answers from Python, whose integers never overflow and whose `//` rounds down."""

large = 4_000_000_000
print("product:", large * 3 & 0xFFFFFFFF)  # without the mask, 12000000000
print("shift:", large >> 28)
print("quotient:", -(7 // 2))  # -7 // 2 would be -4
