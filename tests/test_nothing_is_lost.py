"""Saves under a kill, a failing disk and a refused load."""

import resource
import shutil
import subprocess

import pytest

from launchers import PATIENCE, read_until, typed, values_of, wait_for, write_sealed


def test_a_slot_is_whole_at_every_instant_and_after_a_kill(port, reference, tmp_path):
    reference.output("--seed=7", "--systems=60", commands=["save 2", "auto 5", "save 3"])
    saves = shutil.copytree(reference.folder / "saves", tmp_path / "saves")
    whole = {(saves / name).read_bytes() for name in ("slot2.sav", "slot3.sav")}
    slot = saves / "slot1.sav"
    shutil.copy(saves / "slot2.sav", slot)
    script = tmp_path / "commands"
    script.write_bytes(typed(["load 3", *["save 1"] * 5, "load 2", *["save 1"] * 5] * 10_000))

    # What a reader sees at any instant is what a kill at that instant would leave.
    def watch(process, changes):
        last = slot.read_bytes()
        while changes > 0:
            assert process.poll() is None, "the port stopped saving"
            content = slot.read_bytes()
            assert content in whole
            changes -= content != last
            last = content

    for changes in (1, 4, 15):
        with (
            script.open("rb") as commands,
            port.start("--seed=1", stdin=commands, stdout=subprocess.DEVNULL) as process,
        ):
            watch(process, changes)
            process.kill()
        assert slot.read_bytes() in whole


def test_a_failed_write_is_reported_and_keeps_the_old_save(port, tmp_path):
    saves = tmp_path / "saves"
    with port.start("--seed=7") as process:
        process.stdin.write(typed(["end", "save 1"]))
        read_until(process.stdout.fileno(), b"Slot 1: saved.")
        before = {file.name: file.read_bytes() for file in saves.iterdir()}
        # Set only now, because some runtimes cannot start under such a limit.
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (500, 500))
        out, err = process.communicate(typed(["end", "save 1", "save 2", "quit"]), PATIENCE)
    assert (process.returncode, err) == (0, b"")
    for name in ("Autosave (0)", "Slot 1", "Slot 2"):
        assert f"{name} could not be written." in out.decode()
    assert b"saved." not in out
    assert sorted(before) == ["slot0.sav", "slot1.sav"]
    assert {file.name: file.read_bytes() for file in saves.iterdir()} == before


def test_an_autosave_that_cannot_be_backed_up_is_not_overwritten(port, tmp_path):
    (tmp_path / "saves" / "backup.sav").mkdir(parents=True)
    autosave = tmp_path / "saves" / "slot0.sav"
    autosave.write_bytes(b"the last game")
    assert "could not be backed up" in port.output("--seed=7", commands=["end"])
    assert autosave.read_bytes() == b"the last game"


@pytest.mark.parametrize("option", ["--record", "--trace"])
def test_a_log_on_a_full_disk_is_reported_and_the_game_goes_on(port, option):
    done = port.run("--seed=7", f"{option}=/dev/full", commands=["end", "quit"])
    assert (done.returncode, done.stderr) == (1, b"cosmos: /dev/full: it cannot be written\n")
    assert done.stdout.endswith(b"Goodbye.\n")


def test_a_recording_holds_every_command_up_to_a_kill(port, tmp_path):
    recording = tmp_path / "game.replay"
    with port.start("--seed=7", "--record=game.replay") as process:
        process.stdin.write(typed(["end", "save 1"]))
        wait_for((tmp_path / "saves" / "slot1.sav").exists)
        process.kill()
    assert recording.read_text() == "cosmos replay 1\nseed 7\n> end\n> save 1\n"


def test_a_refused_load_leaves_the_game_and_its_dice_untouched(port, reference, tmp_path):
    reference.output("--seed=8", commands=["auto 9"])
    other_game = values_of(reference.folder / "saves" / "slot0.sav")
    saves = tmp_path / "saves"
    # The report is read last, so by then the loader has built a whole other world.
    write_sealed(saves / "slot3.sav", other_game | {"report": "1,999,1,0"})
    commands = ["auto 4", "save 1", "auto 8", "save 2", "load 1", "load 3", "auto 8"]
    assert 'wrong value of "report"' in port.output("--seed=7", commands=commands)
    assert values_of(saves / "slot0.sav") == values_of(saves / "slot2.sav")
    assert values_of(saves / "slot0.sav")["turn"] == "13"
