# The seeds of the fights wrap around. In Bulgarian.
cosmos --lang=bg --seed 4294967200 --games 200 --arena=duellist.doctrine raider.doctrine
