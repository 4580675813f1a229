"""A bot that plays one game through `--json`: it settles, digs, and races for the Stargate.

python3 examples/bot/bot.py build/bin/cosmos-c --edition=2 --seed=7 --difficulty=easy
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def choose_orders(state: Json) -> Iterator[str]:
    """It may ask for too much: a refused order changes nothing."""
    if state["researching"] is None:
        yield "r stargate"
    for rival in state["relations"]:
        if rival["would_accept_peace"]:
            yield f"peace {rival['letter']}"
    yield from ("col all", "b lab all", "b mine all", "b fort all")
    free = [
        system["number"]
        for system in state["systems"]
        if any(planet["owner"] is None for planet in system["planets"])
    ]
    for system in state["systems"]:
        land = [number for number in system["lanes"] if number in free]
        if "a" in system["fleets"] and system["number"] not in free and land:
            yield f"go {system['number']} {land[0]} interceptor 1"


def play(command: list[str]) -> Json:
    """Returns the game's `victory`."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as game:

        def ask(order: str | None) -> Json:
            assert game.stdin
            assert game.stdout
            if order:
                print(order, file=game.stdin, flush=True)
            if not (line := game.stdout.readline()):
                sys.exit("bot: the game stopped without an answer")
            return dict(json.loads(line))

        state = ask(None)  # the start is answered too
        while state["victory"] is None:
            for order in [*choose_orders(state), "end"]:
                ask(order)
            state = ask("dump")
    return dict(state["victory"])


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit("usage: bot.py PROGRAM [OPTION]...")
    victory = play([*sys.argv[1:], "--json", "--memory-saves"])
    outcome = "Won" if victory["winner"] == "a" else "Lost"
    print(f"{outcome} on turn {victory['turn']}: {victory['kind']}.")
