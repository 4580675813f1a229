# The seeds of the fights wrap around. In Bulgarian.
# pins: doctrines.md#a-battle-with-tactics, doctrines.md#the-arena
cosmos --lang=bg --seed 4294967200 --games 200 --arena=duellist.doctrine raider.doctrine
