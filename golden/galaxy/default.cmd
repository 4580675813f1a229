# With no seed given it is 7, and the seed decides the sizes.
cosmos --galaxy
