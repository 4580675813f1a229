# Every help page, and the screens that are still empty on turn 1, in English.
cosmos --seed=1 --lang=en < first-turn.in
