"""However a run ends, no port, child or scratch folder remains, and no case is half written."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from conform.rewriting import rewrite
from scratch import GOOD, clean_environment, is_gone, wait_until

PYTEST = ["pytest", "-pconform.plugin", "golden"]


def recorded_pids(suite):
    path = suite.root / "pids"
    return [int(pid) for pid in path.read_text().split()] if path.exists() else []


@pytest.mark.parametrize(
    ("command", "number"),
    [
        (["conform", "run", "-j2"], signal.SIGINT),
        (["conform", "run", "-j2"], signal.SIGHUP),
        (["conform", "run", "-j2"], signal.SIGKILL),
        (["conform", "bless", "-j2"], signal.SIGHUP),
        (PYTEST, signal.SIGTERM),
        ([*PYTEST, "-n1", "--max-worker-restart=0"], None),
    ],
)
def test_nothing_remains(suite, tmp_path, command, number):
    record = f'echo $$ $! >> "{suite.root}/pids"'
    suite.port("good", f"mkdir d; touch d/f; chmod 0 d; (setsid sleep 600 & {record}); sleep 600")
    suite.case("one/second", "demo", out="")
    suite.save()
    (temporary := tmp_path / "tmp").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", *command],
        cwd=suite.root,
        env=clean_environment(TMPDIR=str(temporary)),
        preexec_fn=lambda: [signal.signal(n, signal.SIG_DFL) for n in (1, 2)],  # noqa: PLW1509
    ) as harness:
        assert wait_until(lambda: len(recorded_pids(suite)) == (4 if "-j2" in command else 2))
        if number:
            harness.send_signal(number)
        else:
            psutil.Process(recorded_pids(suite)[0]).parent().kill()

    def clean():
        return all(map(is_gone, recorded_pids(suite))) and not list(temporary.glob("conform-*"))

    assert harness.returncode != 0
    assert wait_until(clean) if number in (None, signal.SIGKILL) else clean()


CUT_SHORT = """
import sys, time
from pathlib import Path
from conform import process
from conform.execute import execute
from conform.suite import load_suite
def interrupt(*_):
    while not Path("pids").exists():
        time.sleep(0.01)
    raise KeyboardInterrupt
for name in ("_watch", "stop_family", sys.argv[1]):
    setattr(process, name, interrupt)
suite = load_suite(Path())
execute(suite, suite.port("good"), [])
"""
LEFT_ALONE = """
import signal, threading, time
from pathlib import Path
from conform.execute import execute
from conform.process import take_charge
from conform.suite import load_suite
take_charge()
suite = load_suite(Path())
threading.Thread(target=execute, args=(suite, suite.port("good"), [])).start()
while not Path("pids").exists():
    time.sleep(0.01)
signal.raise_signal(signal.SIGTERM)
"""


@pytest.mark.parametrize("victim", ["note_running", "stop_family"])
def test_interrupt_at_the_worst_moment(suite, victim):
    suite.settings["timeout"] = "600"
    suite.port("good", f'echo $$ > new; mv new "{suite.root}/pids"; exec sleep 600')
    suite.save()
    subprocess.run([sys.executable, "-c", CUT_SHORT, victim], cwd=suite.root, check=False)
    assert wait_until(lambda: is_gone(recorded_pids(suite)[0]))


def test_thread_stops_its_port_though_nobody_tells_it_to(suite):
    suite.settings["timeout"] = "600"
    suite.port("good", f'echo $$ > new; mv new "{suite.root}/pids"; exec sleep 600')
    suite.save()
    subprocess.run([sys.executable, "-c", LEFT_ALONE], cwd=suite.root, timeout=120, check=False)
    assert is_gone(recorded_pids(suite)[0])


@pytest.mark.parametrize("command", [["conform", "run", "-j2"], [*PYTEST, "-n1"]])
def test_crash_fails_while_sigchld_is_ignored(suite, command):
    suite.port("good", f"{GOOD}; kill -SEGV $$")
    suite.save()
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=suite.root,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
        check=False,
    )
    assert (done.returncode, "killed by signal 11" in done.stdout) == (1, True)


@pytest.mark.parametrize(("redirection", "status"), [("", 1), (">&- 2>&-", 0)])
def test_daemon_is_stopped_and_named(suite, redirection, status):
    started = 'until [ "$(cat /proc/$!/comm)" = sleep ]; do :; done'
    daemon = f'setsid sleep 601 {redirection} & echo $! > "{suite.root}/pids"; {started}'
    suite.port("good", f"{GOOD}; {daemon}")
    done = suite.conform("run")
    assert done.returncode == status
    assert "outlived" in done.stdout + done.stderr
    assert "sleep 601" in done.stdout + done.stderr
    assert is_gone(recorded_pids(suite)[0])


def test_port_sees_its_orphan_go(suite):
    waiting = "pid=$(sleep 1 >&- & echo $!); while kill -0 $pid 2>&-; do sleep 0.1; done"
    suite.port("good", f"{waiting}; {GOOD}")
    assert suite.conform("run", "--timeout=30").returncode == 0


def test_growing_file_is_stopped_while_the_port_runs(suite):
    suite.settings["max_output"] = "1000"
    suite.port("good", "mkdir deep; seq 9999 > deep/big; sleep 600")
    assert "stopped when its files exceeded `max_output`" in suite.conform("run").stdout


class Killed(BaseException):
    pass


@pytest.mark.parametrize("moves", range(6))
def test_killed_bless_leaves_the_case_old_or_new(suite, monkeypatch, moves):
    suite.case("one/hello", "demo", err="old\n", **{"files/old": "x"})
    suite.port("good", "echo new; touch new; exit 3")
    old = suite.golden()
    new = {"hello.out": b"new\n", "hello.status": b"3\n", "hello.files/new": b""}
    allowed = iter(range(moves))

    def move(source, target):
        if next(allowed, None) is None:
            raise Killed
        os.rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", move)
        patch.setattr(Path, "replace", move)
        names = ["hello.out", "hello.err", "hello.status", "hello.files"]
        with pytest.raises(Killed):
            rewrite(suite.root / "golden/one", names, new)
    assert suite.conform("run").returncode == (0 if moves else 1)
    kept = {name: data for name, data in suite.golden().items() if "/." not in name}
    renewed = {f"one/{name}": data for name, data in new.items()}
    assert kept == ({"one/hello.cmd": old["one/hello.cmd"], **renewed} if moves else old)
