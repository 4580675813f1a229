# Loading another game keeps the running one as the backup. What the backup held is set aside,
# beside an unrelated file of that name and a game whose scores only start with the same digits. The
# recording sees the change as another program's.
# pins: saves.md#the-keeper, saves.md#related-saves, saves.md#games-set-aside, recordings.md#recording
cosmos --seed=2 --systems=8 --empires=2 --record=game.rec < other-games.in
