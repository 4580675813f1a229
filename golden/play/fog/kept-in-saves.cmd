# A new game under fog. The save holds the mode.
cosmos --seed=3 --systems=8 --empires=3 --fog=full < kept-in-saves.in
