# Each mistake with its place. A refused file leaves the doctrine in force, and a path is kept as typed.
# pins: doctrines.md#reading-a-file, doctrines.md#compiling, doctrines.md#in-a-game
cosmos --seed=1 --memory-saves --record=game.rec < mistakes.in
