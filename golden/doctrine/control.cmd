# A chooses lance; B alternates torpedo and board. Labels and registers are named apart.
# pins: doctrines.md#words, doctrines.md#compiling, doctrines.md#running
cosmos --arena comparisons jumps --seed=11
