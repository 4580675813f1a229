"""One new file in a copy of the checkout gives every port a new edition, with no other edit."""

import os
import shutil
import subprocess
from dataclasses import dataclass

import pytest

from launchers import CHECKOUT, Launcher, selected_ports, values_of, write_sealed

EDITION = """
base = 1

[constants]
economic_goal = 500
turn_limit = 170
truce_turns = 7
event_chance = 90
boom_gas = 33

[tables.building.mine]
price = [15, 4, 0]

[tables.command.build]
words = ["b", "make"]

[tables.fact.built]
alert = "involved"
"""
OPENING = ["make mine 1", "wait 170", "save 1", "auto 170", "save 2"]
NOT_SOURCES = shutil.ignore_patterns(
    ".*", "build", "obj", "bin", "node_modules", "golden", "site", "docs", "__pycache__"
)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = shutil.copytree(CHECKOUT, tmp_path_factory.mktemp("new") / "copy", ignore=NOT_SOURCES)
    (root / ".tools").symlink_to(CHECKOUT / ".tools")
    (root / "data/editions").mkdir(exist_ok=True)
    (root / "data/editions/77.toml").write_text(EDITION, encoding="utf-8")
    builds = [f"build-{name}" for name in selected_ports() if name != "c"]
    for targets in (["generate"], ["build/bin/cosmos-c", *builds]):
        variables = os.environ | {"MAKEFLAGS": "", "CFLAGS": "-O0"}
        subprocess.run(["make", *targets], cwd=root, env=variables, check=True)
    return root


@dataclass(frozen=True)
class Rebuilt(Launcher):
    root: os.PathLike

    @property
    def path(self):
        return f"{self.root}/build/bin/cosmos-{self.name}"


@pytest.fixture
def rebuilt(port, copy):
    return Rebuilt(port.name, port.folder, copy)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_plays_by_its_own_numbers_as_the_reference_does(rebuilt, reference, copy):
    arguments = ["--edition=77", "--seed=7", "--record=game.rec", "--trace=trace"]
    screens = rebuilt.output(*arguments, commands=OPENING)
    assert "mine x1 for 45 metal" in screens
    assert "Something needs your attention." in screens
    assert "gains 33 gas" in screens
    assert "Victory by economy" in screens
    assert (rebuilt.folder / "game.rec").read_text().startswith("cosmos replay 2\nedition 77\n")
    save = (rebuilt.folder / "saves/slot1.sav").read_text()
    assert save.startswith("format=COSMOS\nversion=2\nedition=77\nsummary=")
    assert screens == Rebuilt("c", reference.folder, copy).output(*arguments, commands=OPENING)
    assert files_in(rebuilt.folder) == files_in(reference.folder)
    assert rebuilt.output("--edition=1", "--replay=game.rec") == screens


def test_a_save_brings_its_edition_along(rebuilt, port):
    rebuilt.output("--edition=77", "--seed=7", commands=OPENING)
    port.output("--seed=7", commands=["save 3"])
    commands = ["make", "load 2", "load 1", "make", "load 3", "make"]
    answers = rebuilt.output("--seed=7", commands=commands).split("\n> ")[1:]
    assert "Victory by economy" in answers[1]
    assert ["no command" in answers[at] for at in (0, 3, 5)] == [True, False, True]

    rebuilt.output("--load=saves/slot1.sav", "--record=loaded.rec")
    assert (rebuilt.folder / "loaded.rec").read_text().startswith("cosmos replay 2\nedition 77\n")
    ended = values_of(rebuilt.folder / "saves/slot2.sav")
    del ended["edition"]
    write_sealed(rebuilt.folder / "as-first.sav", ended | {"version": "1"})
    assert b'wrong value of "victory"' in rebuilt.run("--verify-save", "as-first.sav").stdout
    assert b"edition 77 is not one" in port.run("--verify-save", "saves/slot1.sav").stdout


def test_only_a_game_that_picks_its_seed_starts_in_it(rebuilt, port):
    rebuilt.output(commands=["save 1"])
    assert values_of(rebuilt.folder / "saves/slot1.sav")["edition"] == "77"
    simulation = ["--simulate=2", "--format=csv"]
    assert rebuilt.output(*simulation) == port.output(*simulation)
    assert rebuilt.output("--edition=77", *simulation) != port.output(*simulation)
    assert rebuilt.output("--help") == port.output("--help")


def test_an_event_without_a_handler_stops_the_references_build(copy, tmp_path):
    header = copy / "c/rules/tables_generated.h"
    (tmp_path / "rules").mkdir()
    grown = header.read_text().replace("} EventId;", "EVENT_COMET } EventId;")
    (tmp_path / "rules" / header.name).write_text(grown)
    build = ["make", "-C", copy / "c", f"OUT={tmp_path}/cosmos", f"CC=cc -I{tmp_path}"]
    done = subprocess.run([*build, "CFLAGS=-fsyntax-only"], capture_output=True, check=False)
    assert done.returncode != 0
    assert b"EVENT_COMET" in done.stderr
