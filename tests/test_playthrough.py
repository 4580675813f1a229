"""Blessing keeps the playthrough's output current; these tests keep it the game it should be."""

import re

import pytest

from launchers import CHECKOUT, LANGUAGES, values_of

PLAY = CHECKOUT / "golden" / "play"
VARIANTS = (*LANGUAGES, "color")


def read(name):
    return (PLAY / name).read_text(encoding="utf-8")


def commands():
    return [line for line in read("playthrough.in").splitlines() if not line.startswith("#")]


def exchanges(variant):
    """Each echoed command with its answer."""
    pieces = re.split(r"\n> (.*)\n", read(f"playthrough.{variant}.out"))
    return list(zip(pieces[1::2], pieces[2::2], strict=True))


def answers(name):
    """The English answers to the commands that start so, each unwrapped to one line."""
    return [
        " ".join(answer.split())
        for command, answer in exchanges("en")
        if f"{command} ".startswith(f"{name} ")
    ]


def test_it_has_192_commands():
    assert len(commands()) == 192


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_command_is_played(variant):
    assert [command for command, _ in exchanges(variant)] == commands()


def test_it_uses_every_command_but_auto_and_doctrine():
    """Doctrines have a stage of their own, which comes after this one."""
    listed = {row.split()[0] for row in dict(exchanges("en"))["help"].splitlines()}
    used = {command.split()[0] for command in commands() if command}
    assert "auto" in listed
    assert used == listed - {"auto", "doctrine"}
    assert "" in commands()


def test_it_goes_through_war_and_peace():
    assert any("Terran Empire declares war" in answer for answer in answers("war"))
    assert any("Terran Empire takes" in answer for answer in answers("end"))
    assert any("make peace" in answer for answer in answers("peace"))


def test_it_saves_and_loads():
    assert "Slot 1: saved." in answers("save")
    assert any(answer.startswith("Slot 1: loaded.") for answer in answers("load"))


def test_the_edited_save_in_slot_3_is_refused():
    [answer] = answers("load 3")
    assert answer.startswith("The save is corrupted: checksum mismatch")
    assert answer.endswith("the file was edited.")


def test_it_quits_on_the_screen_of_a_terran_science_victory():
    assert "Victory by science: Terran Empire." in answers("wait")[-1]
    assert exchanges("en")[-1] == ("quit", "Goodbye.\n")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_ends_in_the_same_world_of_four_empires(variant):
    english, other = (
        values_of(PLAY / f"playthrough.{name}.files/saves/slot0.sav") for name in ("en", variant)
    )
    assert other["empires"] == "4"
    assert other["victory"].startswith("science,0,")
    unlike = {key for key in english | other if english.get(key) != other.get(key)}
    assert unlike == (set() if variant in ("en", "color") else {"summary", "checksum"})


def test_colour_adds_nothing_but_colour():
    coloured = read("playthrough.color.out")
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == read("playthrough.en.out")
