# --checksum reads lines as the game does. It refuses a line by its number, goes on, and prints no
# escape.
# pins: cli.md#probes, cli.md#--checksum, text.md#lines, text.md#printable-text
cosmos --checksum < checksum-odd-input.in
