# The balance table in German. Columns are padded by characters.
cosmos --simulate=200 --seed=7 --lang=de
