# Four empires in eight systems, where most turns have a battle.
# pins: cli.md#simulation, rules.md#4-battles, rules.md#5-conquest, ai.md#war
cosmos --simulate=45 --seed=1000 --systems=8 --empires=4 --format=csv
