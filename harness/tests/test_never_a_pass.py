"""Each bad program prints the right answer, and must fail all the same."""

import json
import os
import signal
import subprocess
import sys

import pytest

from scratch import CHECKOUT, GOOD, clean_environment, is_gone, wait_until

BUGGY_C = """
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    printf("hello %s\\n", words[1]);
    fflush(stdout);
    volatile int *volatile block = malloc(sizeof(int));
    BUG;
    free((void *)block);
}
"""


def children_that_hang(suite):
    record = f'echo $! >> "{suite.root}/pids"'
    own_session = "import os, time; os.setsid(); time.sleep(600)"
    return f"sleep 600 & {record}\n{sys.executable} -c '{own_session}' & {record}"


def recorded_pids(suite):
    path = suite.root / "pids"
    return [int(pid) for pid in path.read_text().split()] if path.exists() else []


def test_the_good_port_passes(suite):
    done = suite.conform("run")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed")


def test_every_missing_port_is_named(suite):
    suite.rows["absent"] = 'command = ["bin/absent"]\nbuild = "make absent"'
    suite.rows["toolless"] = 'command = ["no-such-toolchain", "main.x"]'
    done = suite.conform("run")
    assert done.returncode == 2
    assert "bin/absent is missing; run `make absent`" in done.stderr
    assert "no-such-toolchain is missing from PATH" in done.stderr


@pytest.mark.parametrize(
    ("script", "interpreter"), [("exec no-such-toolchain", "/bin/sh"), (GOOD, "/no/such/shell")]
)
def test_launcher_without_its_toolchain(suite, script, interpreter):
    suite.port("bad", script, interpreter=interpreter)
    done = suite.conform("run")
    assert done.returncode == 2
    assert "could not start" in done.stdout


def test_stale_build(suite):
    suite.port("good", GOOD, 'sources = ["src/*.x"]\nnot_sources = ["src/test*"]')
    assert "`sources` matches no file" in suite.conform("run").stderr
    source = suite.write("src/main.x", "")
    suite.write("src/test.x", "")
    os.utime(suite.root / "bin/good", (2000, 2000))
    os.utime(source, (1000, 1000))
    assert suite.conform("run").returncode == 0
    os.utime(source, (3000, 3000))
    done = suite.conform("run")
    assert done.returncode == 2
    assert "stale build, src/main.x is newer" in done.stderr
    assert "1 failed" in suite.pytest("golden").stdout


@pytest.mark.parametrize("arguments", [["-k", "nothing"], ["one/nothing"], ["--shard", "2/2"]])
def test_no_case_selected(suite, arguments):
    done = suite.conform("run", *arguments)
    assert done.returncode == 2
    assert "no case selected" in done.stderr


def test_signal(suite):
    suite.port("bad", f"{GOOD}; kill -SEGV $$")
    done = suite.conform("run")
    assert done.returncode == 1
    assert "killed by signal 11" in done.stdout


@pytest.mark.parametrize(
    ("ending", "message", "seconds"),
    [
        ("wait", "time-out: stopped after 2 s", 2),
        ("exec >&- 2>&-; wait", "time-out", 2),
        ("sleep 1; exec yes", "endless output", 60),
        ("sleep 1; exec yes >&2", "endless output", 60),
    ],
)
def test_runaway_port_is_stopped_with_its_children(suite, ending, message, seconds):
    suite.port("bad", f"{GOOD}\n{children_that_hang(suite)}\n{ending}")
    done = suite.conform("run", "--timeout", seconds)
    assert done.returncode == 1
    assert message in done.stdout
    assert len(recorded_pids(suite)) == 2
    assert wait_until(lambda: all(map(is_gone, recorded_pids(suite))))


def test_child_left_behind_by_a_finished_port_is_stopped(suite):
    suite.port("good", f'{GOOD}; sleep 600 >&- 2>&- & echo $! > "{suite.root}/pids"')
    assert "stopped a child that outlived port good: " in suite.conform("run").stderr
    assert wait_until(lambda: is_gone(recorded_pids(suite)[0]))


@pytest.mark.parametrize("command", [["run"], ["run", "-j2"], ["bless"]], ids=" ".join)
def test_ending_the_harness_stops_the_port(suite, command):
    suite.port("good", f"{children_that_hang(suite)}\nwait")
    suite.save()
    # As in a background job, where a worker cannot interrupt itself.
    ignoring_interrupts = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    with subprocess.Popen(
        [*ignoring_interrupts, sys.executable, "-m", "conform", *command],
        cwd=suite.root,
        env=clean_environment(),
    ) as harness:
        assert wait_until(lambda: len(recorded_pids(suite)) == 2)
        harness.send_signal(signal.SIGTERM)
    assert harness.returncode == 2
    assert wait_until(lambda: all(map(is_gone, recorded_pids(suite))))


def test_port_that_always_hangs_is_given_up_on(suite):
    suite.port("good", "sleep 600")
    for number in range(4):
        suite.case(f"one/more{number}", "demo", out="")
    done = suite.conform("run", "--timeout", "0.1")
    assert done.stdout.count("not run after 3 time-outs") == 2
    assert done.stdout.endswith("0 passed, 5 failed\n")


@pytest.mark.parametrize("script", ["mkfifo pipe", "seq 9999 > big"])
def test_file_that_cannot_be_compared(suite, script):
    suite.settings["max_output"] = "1000"
    suite.port("bad", f"{GOOD}; {script}")
    done = suite.conform("run")
    assert done.returncode == 1
    assert "unreadable file" in done.stdout


@pytest.mark.parametrize(
    ("bug", "report"),
    [
        ("block[1] = 1", "AddressSanitizer"),
        ("*block = INT_MAX; *block += count", "runtime error"),
        ("for (int i = 0; i < 9; i++) block = malloc(40)", "LeakSanitizer"),
    ],
)
def test_sanitizer_report(alarmed, bug, report):
    compiler = CHECKOUT / ".tools/bin/sanitizer-cc"
    source = BUGGY_C.replace("BUG", bug)
    alarmed.compiled_port("bad", source, "-fsanitize=address,undefined", compiler=compiler)
    alarmed.write("listed", "one/hello")
    done = alarmed.conform("run", "--port", "bad", "--known-failures", "listed")
    assert done.returncode == 1
    assert "checker report" in done.stdout
    assert report in done.stdout


@pytest.mark.parametrize(
    ("bug", "status", "report"),
    [
        ("", 0, "1 passed"),
        ("if (*block == 7) count++", 1, "uninitialised"),
        ("block = 0", 1, "definitely lost"),
    ],
)
def test_valgrind_report(alarmed, project, bug, status, report):
    alarmed.compiled_port("bad", BUGGY_C.replace("BUG", bug))
    valgrind, *flags, _ = project["ports"]["c-valgrind"]["command"]
    command = [str(CHECKOUT / valgrind), *flags, "{root}/bin/bad"]
    alarmed.rows["bad"] = f"command = {json.dumps(command)}"
    done = alarmed.conform("run", "--port", "bad")
    assert (done.returncode, "checker report" in done.stdout) == (status, bool(status))
    assert report in done.stdout
