# --battle takes any line ends, capitals and spaces. It refuses a wrong line by its number, and
# goes on.
cosmos --battle < battle-odd-input.in
