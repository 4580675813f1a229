# Failed rounds are counted. In German.
# pins: doctrines.md#running, doctrines.md#the-arena
cosmos --arena stack steps --games=9 --lang=de
