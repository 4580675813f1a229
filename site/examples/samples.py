"""Measures a game that is fair by construction: each of three players wins a third."""

state = 7
for games in (20, 200, 2000):
    shares = []
    for _ in range(10):
        wins = 0
        for _ in range(games):
            state = state * 48271 % 2147483647  # toy dice
            wins += state % 3 == 0
        shares.append(100 * wins // games)
    print(f"ten samples of {games} games: from {min(shares)}% to {max(shares)}%")
