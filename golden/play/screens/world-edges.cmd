# Screens of worlds at the edges: a map that just fits its window and just does not, the first and
# last planet and system, cells that are just full, and prices, warnings and scores at their
# thresholds.
# pins: screens.md#the-map, screens.md#the-status, screens.md#free-planets-col, screens.md#history
# pins: screens.md#technologies, screens.md#ships-ship
cosmos --seed=1 --systems=8 --saves=saves --memory-saves < world-edges.in
