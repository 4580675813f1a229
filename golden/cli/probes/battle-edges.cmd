# Lines with a word too few or too many, each number at its limit and just outside it, and words
# that are nearly numbers.
# pins: cli.md#--battle, text.md#numbers
cosmos --battle < battle-edges.in
