"""Pipes that close, stall or never end, and files of any size or name."""

import os
import select
import signal
import time

import pytest

from launchers import PATIENCE, read_some, read_until, typed, wait_for


@pytest.mark.parametrize("arguments", [["--rng=1000000000"], ["--seed=7", "--memory-saves"]])
def test_a_closed_pipe_ends_the_program_quietly(port, arguments):
    with port.start(*arguments) as process:
        assert read_some(process.stdout.fileno())
        process.stdout.close()
        if "--seed=7" in arguments:
            process.stdin.write(typed(["help"]))
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read() == b""


def test_output_to_a_full_disk_is_reported(port):
    with open("/dev/full", "wb") as full:
        done = port.run("--rng=3", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"cosmos: standard output: it cannot be written\n")


@pytest.mark.parametrize("blocking", [True, False], ids=["blocking", "non-blocking"])
def test_large_output_reaches_a_slow_reader_whole(port, reference, blocking):
    reader, writer = os.pipe()
    os.set_blocking(writer, blocking)
    with open(reader, "rb", 0), port.start("--rng=40000", stdout=writer) as process:
        wait_for(lambda: not select.select([], [writer], [], 0)[1])  # until the pipe is full
        os.close(writer)
        time.sleep(0.2)
        received = b""
        while more := read_some(reader, 8192):
            received += more
            time.sleep(0.001)
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")
    assert received == reference.output("--rng=40000").encode()


def test_non_blocking_input_is_awaited(port):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with open(writer, "wb", 0) as keyboard, port.start("--seed=7", stdin=reader) as process:
        os.close(reader)
        read_until(process.stdout.fileno(), b"You could:")
        time.sleep(0.2)
        keyboard.write(typed(["quit"]))
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (0, b"")
    assert out.endswith(b"> quit\nGoodbye.\n")


def test_an_interrupt_during_long_work_prints_nothing(port, interruptible):
    with port.start("--rng=1000000000") as process:
        assert read_some(process.stdout.fileno())
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=PATIENCE)
    assert process.returncode in (-signal.SIGINT, 128 + signal.SIGINT)
    assert err == b""


def test_an_endless_line_is_refused_before_it_ends(port):
    with port.start("--seed=7") as process:
        process.stdin.write(b"x" * 20_000)
        read_until(process.stdout.fileno(), b"That line is longer than 4096 bytes")
        out, err = process.communicate(b"x" * 1_000_000 + b"\nquit\n", PATIENCE)
    assert (process.returncode, err) == (0, b"")
    assert out.endswith(b"> quit\nGoodbye.\n")
    assert b"xx" not in out


def test_huge_and_endless_saves_are_refused_unread(port, tmp_path):
    sizes = {"limit.sav": 1 << 20, "over.sav": (1 << 20) + 1, "huge.sav": 1 << 36}
    for name, size in sizes.items():
        (tmp_path / name).write_bytes(b"text")
        os.truncate(tmp_path / name, size)  # sparse, so it takes no room
    done = port.run("--verify-save", *sizes, "/dev/zero")
    (tmp_path / "huge.sav").unlink()
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.decode().splitlines() == [
        "limit.sav: this is not an Epic Cosmos save",
        "over.sav: it is larger than 1 MiB",
        "huge.sav: it is larger than 1 MiB",
        "/dev/zero: it is larger than 1 MiB",
    ]


def test_an_endless_recording_is_refused_unread(port):
    done = port.run("--replay=/dev/zero")
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr == b"cosmos: /dev/zero: this is not an Epic Cosmos recording of version 1\n"


def test_paths_may_have_spaces_and_any_letters(port, tmp_path):
    folder, recording = "мои игри/größer 🚀", "año 1.replay"
    played = port.output("--seed", "7", "--saves", folder, "--record", recording, commands=["end"])
    assert port.output("--replay", recording) == played
    save = f"{folder}/slot0.sav"
    assert (tmp_path / save).is_file()
    assert port.output("--verify-save", save) == f"{save}: ok\n"
