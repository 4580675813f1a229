# Empty sides, draws, each bonus on each side, and the largest forces that a battle can hold.
cosmos --battle < edges.in
