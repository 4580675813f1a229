# A large duel on hard: the welcome, the screens and `dump` show the bonus and the scaled goals.
# Its turns depend on the scaled appeal.
# pins: rivals.md#goals, rivals.md#difficulty
# edition: 2
cosmos --edition=2 --seed=7 --systems=170 --empires=2 --difficulty=hard --fog=full --memory-saves --record=game.rec < goals.in
