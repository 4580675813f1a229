"""Every way of running a case gives the port the same surroundings, and none is reinterpreted."""

import os
import re
import subprocess
import sys

import pytest

from conform.alignment import Alignment
from scratch import CHECKOUT, Scratch


def test_every_way_gives_the_callers_environment(suite, tmp_path):
    seen = tmp_path / "seen"
    suite.port("good", "")
    suite.compiled_port("good", DUMP_ENVIRONMENT.replace("SEEN", str(seen)))
    suite.save()
    env = {"PATH": os.environ["PATH"], "LANG": "C", "PWD": str(suite.root), "OLDPWD": "/"}

    def environment_after(*command):
        done = subprocess.run(command, cwd=suite.root, env=env, capture_output=True, check=False)
        lines = set(seen.read_text().splitlines())
        seen.unlink()
        folder = next(line[4:] for line in lines if line.startswith("cwd:"))
        assert lines == {f"PATH={env['PATH']}", "LANG=C", f"PWD={folder}", f"cwd:{folder}"}
        return done.stdout.decode()

    report = environment_after(CHECKOUT / "build/bin/conform", "run")
    environment_after("bash", "-c", re.search(r"^by hand: (.*)", report, re.MULTILINE)[1])
    environment_after(sys.executable, "-m", "conform", "bless", "--dry-run")
    for workers in ("-n0", "-n1"):
        environment_after(sys.executable, "-m", "pytest", "-pconform.plugin", workers, "golden")


DUMP_ENVIRONMENT = """
#include <stdio.h>
#include <unistd.h>
int main(int count, char **words, char **variables) {
    FILE *seen = fopen("SEEN", "w");
    while (*variables) fprintf(seen, "%s\\n", *variables++);
    fprintf(seen, "cwd:%s\\n", getcwd(0, 0));
}
"""


def test_the_callers_own_lc_ctype_arrives(suite):
    suite.port("good", 'echo "$LC_CTYPE"')
    suite.case("one/hello", "demo", out="C.UTF-8\n")
    assert suite.conform("run", env={"LC_CTYPE": "C.UTF-8"}).returncode == 0


def test_given_files_keep_their_kind_and_lose_their_litter(suite):
    suite.port("good", "LC_ALL=C ls -AF; ./hook")
    suite.case("one/hello", "demo", out="empty/\nhook*\nlink@\nhi\n")
    hook = suite.write("golden/one/hello.given/hook", "#!/bin/sh\necho hi\n")
    hook.chmod(0o755)
    hook.with_name("link").symlink_to("nowhere")
    for litter in ("given/empty/.DS_Store", "given/hook~", "given/._hook", "files/.DS_Store"):
        suite.write(f"golden/one/hello.{litter}", "x")
    for litter in ("one/._hello.cmd", "one/._gone.out", "one/#hello.cmd#", "._x.cmd"):
        suite.write(f"golden/{litter}", b"\0\5")
    (suite.root / "golden/one/.#hello.cmd").symlink_to("nobody.1")
    assert suite.conform("run").stdout.endswith("1 passed, 0 failed\n")


def test_link_is_not_a_file_with_the_same_bytes(suite):
    suite.port("good", "ln -s target made")
    suite.port("plain", "printf target > made")
    assert "plain now disagrees" in suite.conform("bless").stdout
    assert os.readlink(suite.root / "golden/one/hello.files/made") == "target"
    assert "file made is a plain file, expected a link to target" in suite.conform("run").stdout


def test_files_as_windows_editors_save_them(suite):
    suite.write("golden/one/hello.cmd", "\ufeff# Greets.\r\ndemo moon\r\n")
    suite.write("listed", "\ufeffone/hello\r\n")
    done = suite.conform("run", "--known-failures", "listed")
    assert (done.returncode, done.stderr) == (0, "")


def test_names_are_not_reinterpreted(tmp_path):
    suite = Scratch(tmp_path / "job[1] a::b $HOME %s")
    for name in ("x[1]", "x1", "y#z"):
        suite.case(f"one/{name}", "demo moon", out="hello moon\n" if name == "x1" else "")
    for module in ("random", "argparse", "conftest"):
        suite.write(f"{module}.py", "raise SystemExit(9)")
    suite.write("home/listed", "one/x[1]\none/y#z # later\n")
    home = {"HOME": str(suite.root / "home")}
    done = suite.conform("run", "-j2", "--known-failures=~/listed", env=home)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "2 passed, 0 failed")


@pytest.mark.parametrize(
    "command",
    ["conform run -j2 --known-failures", "pytest -pconform.plugin -n1 --conform-known-failures"],
)
def test_known_failures_from_a_pipe(suite, command):
    suite.port("good", "echo wrong")
    suite.save()
    line = f'"$0" -m {command}=<(echo one/hello)'
    done = subprocess.run(["bash", "-c", line, sys.executable], cwd=suite.root, check=False)
    assert done.returncode == 0


@pytest.mark.parametrize("kinds", [2, 7, 10**6])
def test_alignment_is_valid_and_its_work_grows_in_proportion(kinds):
    class Counted(bytes):
        uses = 0

        def __hash__(self):
            Counted.uses += 1
            return bytes.__hash__(self)

    def work(size):
        old = [Counted(b"%d" % (n * n % 1009 % kinds if kinds < 9 else n)) for n in range(size)]
        new = [line if at % 2 else Counted(b"x" + line) for at, line in enumerate(old)]
        Counted.uses = 0
        opcodes = Alignment(old, new).get_opcodes()
        rebuilt = [old[a:b] if tag == "equal" else new[c:d] for tag, a, b, c, d in opcodes]
        assert [line for part in rebuilt for line in part] == new
        assert any(tag == "equal" for tag, *_ in opcodes)
        return Counted.uses

    assert work(5000) < 12 * work(500)
