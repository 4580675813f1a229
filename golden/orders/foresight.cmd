# What fog leaves of distances, forecasts and warnings, and standing orders as a turn passes. A comment in
# the input introduces each world.
# pins: orders.md#standing-orders, orders.md#forecasts, orders.md#warnings, orders.md#strict-fog
# pins: orders.md#undo, rivals.md#goals, rivals.md#diplomacy, rivals.md#doctrines
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves < foresight.in
