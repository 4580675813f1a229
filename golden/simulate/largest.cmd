# A galaxy of 200 systems.
cosmos --simulate=1 --seed=3000 --systems=200 --empires=4 --format=csv
