# A save brings its own galaxy.
cosmos --load=a.sav --seed=1
