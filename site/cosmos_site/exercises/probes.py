"""Exercises that one of the probes can judge."""

from cosmos_site.exercises.judging import (
    MAX_SEED,
    Exercise,
    NotYetError,
    cosmos,
    number,
    run,
    table,
    words_of,
)

CROSSROADS_LANES = 4
ENEMY = "0 0 2 3 1 0 0"
BUDGET = 230
DICE_SEEDS = (0, 7, 2**31 - 1, 2**31, MAX_SEED)
DRAWS = 1000


def _check_galaxy(word: str) -> str:
    seed = number("SEED", word, 0, MAX_SEED)
    galaxy = dict(line.split("=") for line in cosmos("--galaxy", f"--seed={seed}").splitlines())
    home = galaxy["seat.0"].split(",")[-1]
    lanes = len(galaxy[f"lanes.{home}"].split(","))
    found = f"seed {seed} has {galaxy['empires']} empires, and lanes from Sol: {lanes}"
    if galaxy["empires"] != "4" or lanes < CROSSROADS_LANES:
        raise NotYetError(found)
    return found


def _check_battles(*words: str) -> str:
    ships = [number("each count", word, 0, 999) for word in words]
    cost = sum(count * sum(row["price"]) for count, row in zip(ships, table("unit"), strict=False))
    if cost > BUDGET:
        raise NotYetError(f"that fleet costs {cost}, and you have {BUDGET}")
    report = cosmos("--battle", text=f"{' '.join(map(str, ships))} 0 0 0 vs {ENEMY}\n").strip()
    if not report.endswith("winner: first"):
        raise NotYetError(f"that fleet does not win, and costs {cost} of your {BUDGET}\n{report}")
    return f"it wins, for {cost}\n{report}"


def _check_drift(command: str) -> str:
    program = words_of(command)
    for seed in DICE_SEEDS:
        options = [f"--seed={seed}", f"--rng={DRAWS}"]
        expected, given = cosmos(*options).split(), run([*program, *options]).split()
        for place, (right, yours) in enumerate(zip(expected, given, strict=False), 1):
            if right != yours:
                raise NotYetError(f"draw {place} of seed {seed} is {right}, but yours is {yours}")
        if len(given) != DRAWS:
            raise NotYetError(f"asked for {DRAWS} draws, it printed {len(given)}")
    return f"{DRAWS} draws agree for each of {len(DICE_SEEDS)} seeds"


GALAXY = Exercise(
    "galaxy",
    "SEED",
    f"Find a seed that gives four empires and puts Sol at a crossroads of {CROSSROADS_LANES} or "
    "more lanes.",
    "The last number of `seat.0` is Sol's index, and `lanes.` with that index lists its "
    "neighbours. Such seeds are rare, so write many galaxies into one file, and search that with "
    "a program in your language: `for n in $(seq 500); do cosmos --galaxy --seed=$n; done > all`.",
    _check_galaxy,
)
BATTLES = Exercise(
    "battles",
    "INTERCEPTORS BOMBERS FRIGATES CRUISERS",
    f"Destroy the force `{ENEMY}`: two frigates, three cruisers and a fort. Your fleet has no "
    f"bonuses, and may cost {BUDGET} in metal, gas and crystal together.",
    "Most of that hull is cruisers and fort. Which ship does the most damage to both, for its "
    "price? Try fleets with `cosmos --battle`.",
    _check_battles,
)
DRIFT = Exercise(
    "drift",
    "'COMMAND'",
    "Mend your copy of `drifting_dice.py` or `DriftingDice.java`, both from `site/exercises`, or "
    "write the dice afresh in any language. Give the command that runs yours, such as "
    "`'python3 drifting_dice.py'` or `'java DriftingDice.java'`. It is called with "
    "`--seed=S --rng=N`, and must print the reference's draws.",
    "In Python, one product keeps bits above the 32nd, and a later shift brings them down. In "
    "Java, one shift brings down copies of the sign bit in place of zeros.",
    _check_drift,
)
