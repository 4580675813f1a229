# Things and empires by their Bulgarian names, in either case.
# pins: orders.md#names, orders.md#help
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --lang=bg < bulgarian.in
