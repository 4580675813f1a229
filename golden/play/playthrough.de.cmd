# A whole game in German, through two wars to a science victory.
cosmos --seed=19 --empires=4 --lang=de < playthrough.in
