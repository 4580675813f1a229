# Many fights, changing sides: reading the situation against chance.
cosmos --arena analyst.doctrine gambler.doctrine --games=300
