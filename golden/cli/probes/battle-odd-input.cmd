# --battle takes any line ends, capitals and spaces. It refuses a wrong line by its number, and
# goes on.
# pins: cli.md#probes, cli.md#--battle, text.md#lines, text.md#words
cosmos --battle < battle-odd-input.in
