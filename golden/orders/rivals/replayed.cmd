# A recording's own edition and difficulty win over the options, and `auto` plays at normal.
# pins: rivals.md#difficulty
# edition: 2
cosmos --edition=1 --replay=game.rec --difficulty=hard --lang=es
