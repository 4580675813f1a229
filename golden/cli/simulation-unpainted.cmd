# A simulation has no use for colour, fog or slots, and shows its table when asked for it by name.
# pins: cli.md#options, cli.md#the-terminal, cli.md#simulation
cosmos --simulate=1 --seed=2098 --systems=8 --empires=2 --format=table --color=always --fog=full --saves=games
