# A whole game in colour, through two wars to a science victory.
# pins: text.md#colour, text.md#width, text.md#prose, text.md#tables
cosmos --seed=19 --empires=4 --color=always < playthrough.in
