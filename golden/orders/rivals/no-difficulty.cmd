# A seed alone means edition 1, which has no difficulties.
# pins: rivals.md#difficulty
# edition: 2
cosmos --seed=7 --difficulty=easy
