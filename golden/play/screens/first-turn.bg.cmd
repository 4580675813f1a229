# Every help page, and the screens that are still empty on turn 1, in Bulgarian.
cosmos --seed=1 --lang=bg < first-turn.in
