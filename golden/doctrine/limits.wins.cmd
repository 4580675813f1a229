# Failed rounds are counted. In German.
cosmos --arena stack steps --games=9 --lang=de
