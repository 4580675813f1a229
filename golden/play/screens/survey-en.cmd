# Every screen, action and failing slot over unusual worlds, in English. A recording carries the
# worlds, and its comments say what each is for. It ends at `>` without a space after it, which
# breaks a replay off.
# pins: screens.md#fog, screens.md#names, screens.md#the-status, screens.md#the-map
# pins: screens.md#a-system-sys-n, screens.md#the-players-planets-planets
# pins: screens.md#free-planets-col, screens.md#buildings-b, screens.md#ships-ship
# pins: screens.md#technologies, screens.md#empires, screens.md#the-ending
# pins: screens.md#the-last-battle, screens.md#history, screens.md#news, screens.md#alerts
# pins: screens.md#the-dump, commands.md#each-line, commands.md#arguments, commands.md#actions
# pins: commands.md#turns, commands.md#looking, commands.md#slots-and-leaving, saves.md#slots
# pins: text.md#prose, text.md#tables, recordings.md#replaying
cosmos --replay=worlds.rec --trace=trace.txt
