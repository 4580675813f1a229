# A large galaxy is shown around one system, at its corners and in its middle.
# pins: screens.md#the-map
cosmos --seed=14 --systems=200 --empires=4 --memory-saves < large-galaxy.in
