# Rivals turn on a player who nears the economic goal or the Stargate, and refuse peace; but not on easy.
# pins: rivals.md#outlook, rivals.md#diplomacy
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < leader.in
