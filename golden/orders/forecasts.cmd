# Forecasts with the whole navy, with named ships and with ships on the way. They draw no dice.
# Under the fog of slot 1, Orion has new forts, bonuses and an order out of sight, and an order in
# sight for more ships than it has. Lyra's fleet is empty, and a research goal is already paid for.
# pins: orders.md#forecasts, orders.md#strict-fog, orders.md#standing-orders, orders.md#moving-ships
# edition: 2
cosmos --edition=2 --seed=7 --saves=saves --memory-saves --trace=trace.txt < forecasts.in
