# The course's events for seed 7 and four empires. Its example leaves out each event's own draws,
# so a save puts the dice back after every event that makes some.
# pins: rules.md#8-event, dice.md#known-answers
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < published-sequence.in
