# A duel for programs, in Bulgarian, where nothing can be saved because `saves` is a file. Both sides are
# near a goal that the duel has scaled. The save's edition and difficulty win over the options.
# pins: protocol.md#every-answer, protocol.md#refusals, protocol.md#the-state, rivals.md#goals
# pins: orders.md#buying-and-cancelling, orders.md#undo, editions.md#choosing-an-edition, rivals.md#difficulty
# edition: 2
cosmos --load=duel.sav --edition=1 --difficulty=hard --saves=saves --json --lang=bg < json-unsaved.in
