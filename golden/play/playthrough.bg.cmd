# A whole game in Bulgarian, through two wars to a science victory.
cosmos --seed=19 --empires=4 --lang=bg < playthrough.in
