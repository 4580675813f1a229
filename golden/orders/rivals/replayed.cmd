# A recording's own difficulty wins over the option, and `auto` plays at normal.
# pins: rivals.md#difficulty
# edition: 2
cosmos --replay=game.rec --difficulty=hard --lang=es
