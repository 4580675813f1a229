# A simulation does not start if its trace cannot be written.
# pins: cli.md#simulation, cli.md#complaints
cosmos --simulate=1 --trace=.
