# A whole game in English, through two wars to a science victory.
cosmos --seed=19 --empires=4 < playthrough.in
