# Empty lines give nothing. Other lines count as they are, in characters of one to four bytes, and
# a long one wraps the sum many times.
# pins: text.md#the-checksum, cli.md#--checksum
cosmos --checksum < text.in
