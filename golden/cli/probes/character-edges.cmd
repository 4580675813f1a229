# The characters on both sides of each limit of UTF-8, of UTF-16 and of printable text; then each
# way to be almost UTF-8. Line 1 starts with half a mark of UTF-16. A reader may refill its buffer
# at multiples of 8192 bytes: a CR LF and a character each lie across one, and a single byte follows
# the last.
# pins: text.md#encodings, text.md#lines, text.md#printable-text, text.md#the-checksum
cosmos --checksum < character-edges.in
