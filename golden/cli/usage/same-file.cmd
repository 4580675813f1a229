# An output may not overwrite an input, however its path is spelled.
cosmos --load=a.sav --record=./a.sav
