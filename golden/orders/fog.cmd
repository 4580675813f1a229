# Under fog: remembered buildings, known distances, and names of unexplored systems.
# pins: orders.md#strict-fog, orders.md#forecasts
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --fog=full < fog.in
