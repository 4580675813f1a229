# A chooses lance; B alternates torpedo and board. Labels and registers are named apart.
cosmos --arena comparisons jumps --seed=11
