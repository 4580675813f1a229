# A new game under fog. The save holds the mode.
# pins: screens.md#fog, commands.md#starting
cosmos --seed=3 --systems=8 --empires=3 --fog=full < kept-in-saves.in
