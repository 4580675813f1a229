# Only the last 100 orders can be taken back.
# pins: orders.md#undo
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --systems=8 --json < undo-limit.in
