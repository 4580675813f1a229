# --format belongs to --simulate.
cosmos --format=csv
