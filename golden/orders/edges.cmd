# The edges of edition 2's commands over prepared worlds. A comment in the input introduces each world.
# pins: orders.md#names, orders.md#lists-of-planets, orders.md#buying-and-cancelling, orders.md#moving-ships
# pins: orders.md#help, orders.md#standing-orders, orders.md#figures-on-the-screens, orders.md#forecasts
# pins: orders.md#warnings, orders.md#strict-fog
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves < edges.in
