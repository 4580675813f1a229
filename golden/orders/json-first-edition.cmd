# The protocol in edition 1, with the state at war and at the end.
# pins: protocol.md#the-state, protocol.md#refusals
# edition: 2
cosmos --seed=7 --systems=8 --json --saves=saves < json-first-edition.in
