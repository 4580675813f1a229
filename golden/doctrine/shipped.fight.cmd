# One fight, round by round.
cosmos --arena raider.doctrine gambler.doctrine --seed=3
