# Progress is one pool, which a change of project keeps and the Stargate caps.
# pins: rules.md#research, commands.md#actions, screens.md#technologies
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < research.in
