# Many fights, changing sides: reading the situation against chance.
# pins: doctrines.md#a-battle-with-tactics, doctrines.md#the-arena
cosmos --arena analyst.doctrine gambler.doctrine --games=300
