# Start here: the whole state after every phase of a very short game.
# pins: rules.md#the-rules, rules.md#state, rules.md#a-new-game, rules.md#a-turn
# pins: rules.md#1-diplomacy, rules.md#2-orders, rules.md#3-movement, rules.md#4-battles
# pins: rules.md#5-conquest, rules.md#6-production, rules.md#7-queue, rules.md#8-event
# pins: rules.md#9-victory, rules.md#10-upkeep, rules.md#the-bus, saves.md#the-state, cli.md#traces
cosmos --simulate=1 --format=csv --seed=2098 --systems=8 --empires=2 --trace=trace.txt --trace-state
