# A whole game in Spanish, through two wars to a science victory.
cosmos --seed=19 --empires=4 --lang=es < playthrough.in
