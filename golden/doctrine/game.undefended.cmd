# Pirates find no defender. With no round there are no moves, before a load or after it.
cosmos --seed=3 --memory-saves < undefended.in
