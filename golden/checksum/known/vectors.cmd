# The first seven sums are published by the course. The last three were computed outside the
# reference, and tell UTF-16 code units from bytes and from code points.
# pins: text.md#the-checksum, cli.md#--checksum
cosmos --checksum < vectors.in
