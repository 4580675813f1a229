"""Games that share a folder, and outputs that would destroy a file."""

import fcntl
import os
import subprocess

import pytest

from launchers import PATIENCE, read_until, typed, values_of


def games_in(folder):
    saves = {file.name: values_of(file) for file in (folder / "saves").iterdir()}
    return {name: (int(save["seed"]), int(save["turn"])) for name, save in saves.items()}


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def tell(process, *commands):
    process.stdin.write(typed([*commands, "save 0"]))
    read_until(process.stdout.fileno(), b"Slot 0 is the autosave")


def in_shell(port, line):
    """Runs the port with the line's arguments and redirections."""
    command = ["sh", "-c", f'exec "$0" {line}', port.path]
    return subprocess.run(
        command, input=b"", capture_output=True, timeout=PATIENCE, check=False, **port.options()
    )


def test_three_games_in_one_folder_are_all_kept_without_piling_up(port, tmp_path):
    with (
        port.start("--seed=1") as first,
        port.start("--seed=2") as second,
        port.start("--seed=3") as third,
    ):
        for window in (first, second, third) * 4:
            tell(window, "end")
    assert games_in(tmp_path) == {
        "slot0.sav": (3, 5),
        "backup.sav": (2, 5),
        "game-1-1.sav": (1, 5),
        "game-2-1.sav": (2, 4),
        "game-3-1.sav": (3, 4),
    }


def test_a_second_window_keeps_the_previous_game_and_both_windows(port, tmp_path):
    with port.start("--seed=1") as first:
        tell(first, "auto 2")
    with port.start("--seed=2") as first:
        tell(first, "auto 2", "save 1", "auto 6")
        port.output("--load=saves/slot1.sav", commands=["end"])
        tell(first, "auto 1")
    games = games_in(tmp_path)
    assert (games["backup.sav"], games["slot0.sav"]) == ((1, 3), (2, 10))
    assert games["game-2-1.sav"] == (2, 9)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("--seed=7 --record=hard < in", "--record and standard input"),
        ("--seed=7 --record=/dev/stdin", "--record and standard input"),
        ("--simulate=1 --trace=/dev/stdout >> in", "--trace and standard output"),
        ("--load=in --trace=hard", "--load and --trace"),
        ('--replay=soft --record="$PWD/in"', "--record and --replay"),
        ("--seed=7 --record=real/new --trace=deep/../new", "--record and --trace"),
        ("--seed=7 --memory-saves --record=dangling", "--record and saves/backup.sav"),
    ],
)
def test_an_output_may_not_be_another_file_by_any_name(port, tmp_path, line, names):
    (tmp_path / "saves").mkdir()
    (tmp_path / "real" / "sub").mkdir(parents=True)
    (tmp_path / "in").write_bytes(b"quit\n")
    (tmp_path / "hard").hardlink_to(tmp_path / "in")
    (tmp_path / "soft").symlink_to("in")
    (tmp_path / "deep").symlink_to("real/sub")
    (tmp_path / "dangling").symlink_to("saves/backup.sav")
    before = files_in(tmp_path)
    done = in_shell(port, line)
    assert done.returncode == 2
    assert done.stderr.decode().splitlines()[0] == f"cosmos: {names} name the same file"
    assert files_in(tmp_path) == before


def test_an_output_may_not_be_standard_error(port, tmp_path):
    (tmp_path / "log").write_text("old\n")
    assert in_shell(port, "--seed=7 --trace=log 2>> log").returncode == 2
    assert (tmp_path / "log").read_text().startswith("old\ncosmos: --trace and standard error name")


def test_devices_and_pipes_may_be_shared(port):
    done = in_shell(port, "--seed=7 --record=/dev/null --trace=/dev/null < /dev/null > /dev/null")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "\n0 1 upkeep " in port.output("--seed=7", "--trace=/dev/stdout", commands=["end"])


def test_dots_in_a_path_are_left_to_the_system(port, tmp_path):
    (tmp_path / "real" / "sub").mkdir(parents=True)
    (tmp_path / "link").symlink_to("real/sub")
    port.output("--seed=7", "--record=link/../rec", "--saves=link/../new/../s", commands=["end"])
    assert sorted(files_in(tmp_path)) == [tmp_path / "real/rec", tmp_path / "real/s/slot0.sav"]
    done = port.run(
        "--verify-save", "link/../s/slot0.sav", "absent/../real/s/slot0.sav", "real/s/slot0.sav/."
    )
    verdicts = [line.split(": ")[1] for line in done.stdout.decode().splitlines()]
    assert verdicts == ["ok", "there is no such file", "there is no such file"]


def test_locks_are_ignored(port, reference, tmp_path):
    reference.output("--seed=7", commands=["save 1"])
    save = reference.folder / "saves" / "slot1.sav"
    with save.open() as loaded, (tmp_path / "rec").open("w") as recording:
        fcntl.flock(loaded, fcntl.LOCK_EX)
        fcntl.flock(recording, fcntl.LOCK_EX)
        port.output(f"--load={save}", "--record=rec")
    assert (tmp_path / "rec").read_text().startswith("cosmos replay 1\nfile named ok\n")


@pytest.mark.parametrize("closed", [">&-", "<&- >&- 2>&-"])
def test_nothing_meant_for_a_closed_stream_lands_in_an_output(port, tmp_path, closed):
    in_shell(port, f"--seed=7 --record=rec --trace=trace {closed}")
    assert (tmp_path / "trace").read_text() == ""
    # A port that stops at its first screen need not have flushed the header.
    assert (tmp_path / "rec").read_text() in ("", "cosmos replay 1\nseed 7\n")


def test_only_the_leftovers_of_dead_programs_are_cleared(port, tmp_path):
    dead = 999_999_999  # above any system's limit
    stale = {f"{name}.sav.{dead}.tmp" for name in ("slot2", "backup", "game-7-1")}
    others = {f"slot0.sav.{os.getpid()}.tmp", f"mine.sav.{dead}.tmp", "slot0.sav.old.tmp"}
    saves = tmp_path / "saves"
    saves.mkdir()
    for name in stale | others:
        (saves / name).touch()
    port.output("--seed=7", commands=["save 1"])
    assert {file.name for file in saves.iterdir()} == others | {"slot1.sav"}
