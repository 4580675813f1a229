# On hard every seat holds a council each turn, and has the bonus.
# pins: rivals.md#difficulty
# edition: 2
cosmos --edition=2 --simulate=6 --difficulty=hard --format=csv
