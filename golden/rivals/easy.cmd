# On easy every seat holds fewer councils, ignores the leader and builds no counters.
# pins: rivals.md#difficulty
# edition: 2
cosmos --edition=2 --simulate=6 --difficulty=easy --format=csv
