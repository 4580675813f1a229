# The same games a row each, with the checksum of the last state.
# pins: cli.md#simulation, ai.md#the-ai, ai.md#research, ai.md#spending, ai.md#buildings
# pins: ai.md#ships, ai.md#colonies, ai.md#fleets, ai.md#scouts, ai.md#war
cosmos --simulate=200 --seed=7 --format=csv
