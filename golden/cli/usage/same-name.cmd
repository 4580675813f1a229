# Two outputs cannot share a file.
cosmos --seed=1 --record=out.txt --trace=out.txt
