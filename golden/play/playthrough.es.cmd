# A whole game in Spanish, through two wars to a science victory.
# pins: text.md#width, text.md#ways-to-print, text.md#prose, text.md#tables, commands.md#starting
# pins: commands.md#actions, commands.md#turns, screens.md#screens, screens.md#names
# pins: screens.md#the-status, screens.md#planets, screens.md#empires, screens.md#news
# pins: screens.md#the-ending
cosmos --seed=19 --empires=4 --lang=es < playthrough.in
