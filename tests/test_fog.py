"""Fog is held to the unfogged `dump` of the same game, from which sight is worked out here."""

import json
import re

from launchers import values_of

SYSTEMS = 40
ROUND = ["auto 6", "dump"]
SCREENS = ["map", "planets", "col", "emp", "battle", "news", "b", "ship"]
EVERY_SYSTEM = [f"{command} {n + 1}" for n in range(SYSTEMS) for command in ("sys", "map")]


def play(port, fog):
    commands = ["dump", "war b", *ROUND * 3, *SCREENS, *EVERY_SYSTEM]
    galaxy = ["--seed=7", f"--systems={SYSTEMS}", "--empires=4"]
    out = port.output(*galaxy, f"--fog={fog}", f"--trace={fog}", commands=commands)
    dumps = [json.loads(line) for line in re.findall(r"^> dump\n(.*)", out, re.MULTILINE)]
    assert [(dump["turn"], dump.pop("fog")) for dump in dumps] == [(n, fog) for n in (1, 7, 13, 19)]
    return out, dumps


def watched(dump):
    return {
        number
        for system in dump["systems"]
        if "a" in system["fleets"] or any(planet["owner"] == "a" for planet in system["planets"])
        for number in (system["number"], *system["lanes"])
    }


def fogged(dump, known, with_fleets):
    systems = [
        system if system["number"] in with_fleets else system | {"fleets": None, "besieged": None}
        for system in dump["systems"]
        if system["number"] in known
    ]
    return dump | {"systems": systems}


def test_fog_hides_what_it_should_and_changes_nothing(port, tmp_path):
    _, truth = play(port, "off")
    flags = values_of(tmp_path / "saves" / "slot0.sav")["explored"].split(",")
    everywhere = set(range(1, SYSTEMS + 1))
    explored = {number for number in everywhere if flags[number - 1] == "1"}
    assert watched(truth[0]) < explored < everywhere
    assert watched(truth[-1]) <= explored
    unknown = {each["name"] for each in truth[0]["systems"] if each["number"] not in explored}

    for fog, hides_map, hides_fleets in [
        ("fleets", False, True),
        ("explore", True, False),
        ("full", True, True),
    ]:
        out, dumps = play(port, fog)
        assert (tmp_path / fog).read_bytes() == (tmp_path / "off").read_bytes()
        for place, found in ((0, watched(truth[0])), (-1, explored)):
            known = found if hides_map else everywhere
            with_fleets = watched(truth[place]) if hides_fleets else known
            assert dumps[place] == fogged(truth[place], known, with_fleets)
        assert unknown & set(re.findall(r"\w+", out)) == (set() if hides_map else unknown)
        assert out.count("too far away to see fleets") == len(known - with_fleets)
