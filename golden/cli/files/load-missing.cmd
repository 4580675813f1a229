# --load names a file that is not there.
cosmos --load=absent.sav
