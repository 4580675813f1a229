# In memory, another game's autosave goes to an empty backup, and leaves a filled one alone. The
# saves load although their lines end in spaces and tabs.
# pins: saves.md#the-keeper, saves.md#the-document
cosmos --seed=2 --systems=8 --empires=2 --saves=saves --memory-saves < other-games-in-memory.in
