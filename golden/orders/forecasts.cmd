# Forecasts with the whole navy, with named ships and with ships on the way. They draw no dice.
# pins: orders.md#forecasts
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --trace=trace.txt < forecasts.in
