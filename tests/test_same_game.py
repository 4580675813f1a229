"""One game is the same whichever ports, languages, threads and locales it passes through."""

import shutil
from itertools import cycle

import pytest

from conform.execute import execute
from conform.shake.setups import fit_variations
from conform.shake.variations import all_variations
from conform.suite import load_suite
from launchers import CHECKOUT, LANGUAGES, Launcher, selected_ports, typed, values_of


def state_of(save):
    return {k: value for k, value in values_of(save).items() if k not in ("summary", "checksum")}


def test_a_game_relayed_at_every_turn_ends_like_the_uninterrupted_one(reference, tmp_path):
    galaxy = ["--seed=8", "--systems=8", "--empires=3", "--fog=full"]
    reference.output(*galaxy, commands=["war b", "war c", "auto 150"])
    expected = state_of(reference.folder / "saves" / "slot0.sav")
    ports = [Launcher(name, tmp_path) for name in selected_ports()]
    turns = int(expected["turn"]) - 1
    assert turns >= len(ports) * len(LANGUAGES)

    start, commands = galaxy, ["war b", "war c", "auto 1"]
    for _, port, language in zip(range(turns), cycle(ports), cycle(LANGUAGES)):
        port.output(*start, f"--lang={language}", commands=commands)
        start, commands = ["--load=saves/slot0.sav"], ["auto 1"]
    assert expected["victory"] != "-"
    assert state_of(tmp_path / "saves" / "slot0.sav") == expected


def test_a_game_that_saved_and_loaded_is_recorded_and_replayed_alike(port, reference, tmp_path):
    reference.output("--seed=9", "--lang=bg", commands=["auto 6", "save 2"])
    (reference.folder / "saves" / "slot3.sav").write_bytes(b"format=COSMOS\r\n\xff\x00")
    (reference.folder / "saves" / "slot1.sav").mkdir()
    shutil.copytree(reference.folder / "saves", tmp_path / "saves")
    game = ["--seed=7", "--lang=de", "--record=game.replay"]
    commands = [
        *["r robotics", "auto 3", "save 1", "slots", "load 3", "save 3", "load 2", "auto 4"],
        *["x" * 5000, "load backup", "end", "load 3", "", "load 0", "dump", "quit"],
    ]
    played = reference.output(*game, commands=commands)
    recording = (reference.folder / "game.replay").read_bytes()
    for directive in (b"file 2 ok", b"file 1 unreadable", b"unwritable 1", b"skipped too_long"):
        assert directive in recording

    assert port.output(*game, commands=commands) == played
    assert (tmp_path / "game.replay").read_bytes() == recording
    shutil.rmtree(tmp_path / "saves")
    assert port.output("--replay=game.replay") == played
    assert [file.name for file in tmp_path.iterdir()] == ["game.replay"]


def test_threads_change_no_byte_and_progress_stays_off_a_pipe(port, reference):
    # More games than the reference plays between two reports of progress.
    games = ["--simulate=1010", "--seed=4294967000", "--systems=8", "--empires=2", "--format=csv"]
    assert port.output(*games, "--jobs=3") == reference.output(*games)


def test_threads_do_not_change_a_trace(port, reference, tmp_path):
    games = ["--simulate=3", "--systems=8", "--trace=trace"]
    assert port.output(*games, "--jobs=3") == reference.output(*games)
    assert (tmp_path / "trace").read_bytes() == (reference.folder / "trace").read_bytes()


@pytest.mark.parametrize(
    "variation",
    [each for each in all_variations() if each.kind in ("locale", "charset")],
    ids=lambda variation: variation.name,
)
def test_no_locale_changes_a_byte(port, reference, variation):
    """A capital I for Turkish, a minus for Swedish, digits for Arabic, Cyrillic for ASCII."""
    game = ["--seed=7", "--lang=bg"]
    commands = ["SHIP I 1 1", "WAIT 2", "sys ٣", "İ Größe", "SAVE 1", "LOAD 1", "dump", "QUIT"]
    expected = reference.output(*game, commands=commands).encode()
    save = (reference.folder / "saves" / "slot1.sav").read_bytes()
    assert b"=-1," in save

    # The harness knows how a locale reaches each runtime, and proves that it did.
    suite = load_suite(CHECKOUT)
    [setups] = fit_variations(suite, [suite.ports[port.name]], [variation])
    assert setups.not_applied == {}
    [setup] = setups.applied
    outcome = execute(suite, setups.port, game, stdin=typed(commands), conditions=setup.conditions)
    banner = f"Picked up JAVA_TOOL_OPTIONS: {setup.conditions.env['JAVA_TOOL_OPTIONS']}\n"
    assert (outcome.status, outcome.stderr.removeprefix(banner.encode())) == (0, b"")
    assert outcome.stdout == expected
    assert outcome.files["saves/slot1.sav"] == save
