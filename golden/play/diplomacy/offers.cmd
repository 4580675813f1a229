# An AI offers the player peace once a war is three turns old. The offer stands for three turns.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < offers.in
