"""In edition 2, two worlds that differ only in what fog hides give the same answers."""

import json
import random

import pytest

from launchers import values_of, write_sealed

SYSTEMS = 30
SCREENS = ["status", "map", "map strength", "planets", "fleets", "col", "b", "ship", "emp", "dump"]
AT_EACH_SYSTEM = ["sys {}", "map {} strength", "forecast {}", "go all {}", "stop all", "rally {}"]
AT_EACH_PLANET = ["b mine {}", "col {}", "cancel #{}", "ship f 1 {}"]


def systems_of(reference, fog):
    out = reference.output("--load=saves/slot1.sav", "--json", f"--fog={fog}")
    return json.loads(out)["systems"]


def with_other_secrets(values, unwatched, chance):
    """Rivals' fleets, orders, mines and labs are moved and changed where the player cannot look.

    Their total power stays, since `emp` shows that to everyone.
    """
    changed = dict(values)
    hidden = [system["number"] - 1 for system in unwatched]
    for seat in "123":
        places = chance.sample(hidden, len(hidden))
        for key, value in values.items():
            owner, system, *ships = [*value.split(","), ""]
            if key.startswith("fleet.") and owner == seat and int(system) in hidden:
                changed[key] = ",".join([owner, str(places.pop()), *ships[:-1]])
        orders = values[f"empire.{seat}.orders"].split(",")
        kept = [
            order for order in orders if order != "-" and int(order.split(":")[0]) not in hidden
        ]
        changed[f"empire.{seat}.orders"] = ",".join(kept) or "-"
    busy = {value.split(",")[1] for key, value in values.items() if key.startswith("queue.")}
    for planet in (planet for system in unwatched for planet in system["planets"]):
        index = str(planet["number"] - 1)
        owner, _, _, *rest = values[f"planet.{index}"].split(",")
        if planet["owner"] is not None and index not in busy:
            levels = [str(chance.randint(0, 4)), str(chance.randint(0, 4))]
            changed[f"planet.{index}"] = ",".join([owner, *levels, *rest])
    return changed


def answers(port, save, fog, planets):
    commands = [
        *SCREENS,
        *(line.format(n + 1) for n in range(SYSTEMS) for line in AT_EACH_SYSTEM),
        *(line.format(n + 1) for n in range(0, planets, 3) for line in AT_EACH_PLANET),
    ]
    write_sealed(port.folder / "world.sav", save)
    return port.output("--load=world.sav", "--memory-saves", f"--fog={fog}", commands=commands)


@pytest.mark.parametrize(("seed", "fog"), [(1, "full"), (2, "fleets"), (3, "full")])
def test_what_is_hidden_changes_no_answer(reference, seed, fog):
    galaxy = ["--edition=2", f"--seed={seed}", f"--systems={SYSTEMS}", "--empires=4"]
    reference.output(*galaxy, commands=["auto 22", "war b", "war c", "end", "end", "save 1"])
    world = values_of(reference.folder / "saves/slot1.sav")
    unwatched = [system for system in systems_of(reference, "fleets") if system["fleets"] is None]
    other = with_other_secrets(world, unwatched, random.Random(seed))
    planets = int(world["planets"])
    assert answers(reference, world, "off", planets) != answers(reference, other, "off", planets)
    assert answers(reference, world, fog, planets) == answers(reference, other, fog, planets)


def test_an_order_does_not_measure_the_unknown(reference):
    game = ["--edition=2", "--seed=1", f"--systems={SYSTEMS}", "--fog=explore", "--memory-saves"]
    known = json.loads(reference.output(*game, "--json"))["systems"]
    charted = {number for system in known for number in (system["number"], *system["lanes"])}
    unknown = sorted(set(range(1, SYSTEMS + 1)) - charted)
    out = reference.output(*game, commands=[line for n in unknown for line in (f"go {n}", "stop")])
    assert out.count("Bound for") == len(unknown) > 10
    assert "arriving" not in out
