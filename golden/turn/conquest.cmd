# The dice and the state checksum after every phase of a game of three empires, won by conquest.
# pins: rules.md#a-turn, rules.md#9-victory, ai.md#the-ai, ai.md#research, ai.md#spending
# pins: ai.md#fleets, cli.md#traces
cosmos --simulate=1 --format=csv --seed=7 --trace=trace.txt
