# Each mistake with its place. A refused file leaves the doctrine in force, and a path is kept as typed.
cosmos --seed=1 --memory-saves --record=game.rec < mistakes.in
