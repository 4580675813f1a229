# Every help page, and the screens that are still empty on turn 1, in English.
# pins: commands.md#starting, commands.md#looking, screens.md#a-system-sys-n
# pins: screens.md#the-players-planets-planets, screens.md#the-last-battle, screens.md#history
cosmos --seed=1 --lang=en < first-turn.in
