# Galaxies of 60 systems.
cosmos --simulate=4 --seed=2000 --systems=60 --format=csv
