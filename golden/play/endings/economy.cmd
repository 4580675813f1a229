# The warning comes at 7840 produced and the victory at 9800, neither one unit sooner.
# pins: rules.md#6-production, rules.md#9-victory, screens.md#the-status, screens.md#the-ending
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < economy.in
