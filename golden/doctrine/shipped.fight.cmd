# One fight, round by round.
# pins: doctrines.md#a-battle-with-tactics, doctrines.md#the-arena
cosmos --arena raider.doctrine gambler.doctrine --seed=3
