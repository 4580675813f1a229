# Empty sides, draws, each bonus on each side, and the largest forces that a battle can hold.
# pins: battle.md#rounds, cli.md#--battle
cosmos --battle < edges.in
