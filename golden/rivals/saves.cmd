# The keys of the difficulty and of wariness, at and beyond their bounds.
# pins: rivals.md#difficulty, rivals.md#wariness
# edition: 2
cosmos --verify-save ok.sav no-difficulty.sav bad-difficulty.sav two-difficulties.sav no-wary.sav wary-too-long.sav wary-of-itself.sav wary-short.sav wary-long.sav
