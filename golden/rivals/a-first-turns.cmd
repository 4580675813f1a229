# One short game between skilled AIs, with the checksum after each phase.
# pins: rivals.md#the-rivals-of-edition-2, rivals.md#the-orders-phase, rivals.md#spending, rivals.md#investments, rivals.md#scouts
# edition: 2
cosmos --edition=2 --simulate=1 --seed=3 --systems=8 --empires=3 --format=csv --trace=trace.txt
