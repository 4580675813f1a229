"""What only needs showing once, because every port gives the reference's bytes."""

import re
import subprocess

import pytest

from launchers import CHECKOUT, LANGUAGES

VIEWS = ["map", "planets", "tech", "b", "ship", "col", "emp", "battle", "news", "history", "slots"]
MISTAKES = ["r x", "go 1", "b x 1", "ship x 1 1", "ship c 1 1", "war a", "load 2", "save 0", "x"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_80_columns(reference, language):
    listing = reference.output("--seed=7", commands=["help"]).partition("> help\n")[2]
    manuals = [f"help {line.split()[0]}" for line in listing.splitlines()]
    assert "help quit" in manuals
    look = [*VIEWS, *(f"sys {number}" for number in range(1, 19)), *MISTAKES, "save 1"]
    shown = reference.output(f"--lang={language}", "--help")
    for seed in range(24):
        fog = ("off", "fleets", "explore", "full")[seed % 4]
        wars = ["war b", "war c", "war d"][: seed % 3 * 2]
        commands = ["help", *manuals, *wars, *[*look, "auto 10"] * 10, "auto 150", *look]
        game = [f"--seed={seed}", f"--lang={language}", f"--fog={fog}", "--memory-saves"]
        shown += reference.output(*game, commands=commands)
    assert {line for line in shown.splitlines() if len(line) > 80} == set()


def test_colour_only_adds_its_codes(reference):
    game = ["--seed=7", "--memory-saves", "--lang=bg"]
    commands = ["war b", "auto 30", *VIEWS, "sys 1", "auto 150"]
    coloured = reference.output(*game, "--color=always", commands=commands)
    stripped, count = re.subn(r"\x1b\[\d+m", "", coloured)
    assert count > 0
    plain = reference.output(*game, commands=commands)
    assert [line.rstrip() for line in stripped.split("\n")] == plain.split("\n")


def test_clang_plays_the_same_games(reference, tmp_path):
    """gcc and clang evaluate a call's arguments in opposite orders, which two draws would show."""
    program = tmp_path / "cosmos"
    build = ["make", "-s", "-C", CHECKOUT / "c", f"OUT={program}", "CC=clang", "CFLAGS=-Werror"]
    subprocess.run(build, check=True)
    games = ["--simulate=300", "--format=csv"]
    assert subprocess.check_output([program, *games], text=True) == reference.output(*games)


def test_the_fuzzer_starts_from_saves_that_load(reference):
    seeds = sorted((CHECKOUT / "c" / "fuzz" / "save" / "seeds").iterdir())
    assert reference.output("--verify-save", *seeds) == "".join(f"{seed}: ok\n" for seed in seeds)
