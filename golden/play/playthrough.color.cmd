# A whole game in colour, through two wars to a science victory.
cosmos --seed=19 --empires=4 --color=always < playthrough.in
