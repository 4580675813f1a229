"""A port that was built from other files than today's is refused, whatever their times."""

import os
import subprocess

import pytest

from scratch import GOOD

ROW = 'sources = ["src/*.x"]\ninputs = ["data/**/*"]\n'
LONG_AGO = (1000, 1000)
CHANGES = {
    "src/main.x was changed": ("src/main.x", "two"),
    "src/other.x was deleted": ("src/other.x", None),
    "src/new.x was added": ("src/new.x", ""),
    "data/deep/new.toml was added": ("data/deep/new.toml", ""),
    "data/rules.toml was changed": ("data/rules.toml", "two"),
}


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture(params=["", 'record = "record"'], ids=["remembered", "recorded"])
def build(request, suite):
    for name in ("src/main.x", "src/other.x", "data/rules.toml"):
        os.utime(suite.write(name, "one"), LONG_AGO)

    def run():
        suite.port("good", GOOD, ROW + request.param)
        command = "find ./src data -type f -exec sha256sum {} + > record"
        subprocess.run(command, shell=True, cwd=suite.root, check=True)

    run()
    assert suite.conform("ports").returncode == 0
    return run


@pytest.mark.parametrize("cause", CHANGES)
def test_a_change_with_an_old_time_is_refused_until_the_next_build(suite, build, cause):
    name, text = CHANGES[cause]
    if text is None:
        (suite.root / name).unlink()
    else:
        os.utime(suite.write(name, text), LONG_AGO)
    done = suite.conform("run")
    assert (done.returncode, f"stale build, {cause}" in done.stderr) == (2, True), done.stderr
    build()
    assert suite.conform("ports").returncode == 0


def test_what_editors_leave_is_no_source(suite, build):
    for name in ("src/._main.x", "src/.#main.x", "data/.DS_Store", "data/rules.toml~"):
        suite.write(name, "")
    assert suite.conform("ports").returncode == 0


@pytest.mark.parametrize("build", ['record = "record"'], indirect=True)
def test_with_a_record_a_new_time_alone_is_no_change(suite, build):
    os.utime(suite.root / "bin/good", (0, 0))
    assert suite.conform("ports").returncode == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "no finished build"), ("# none\n", "lists no file"), ("12 a\n", "line 1 of record")],
)
def test_a_record_that_proves_nothing_is_no_pass(suite, text, cause):
    suite.port("good", GOOD, 'record = "record"')
    if text:
        suite.write("record", text)
    done = suite.conform("run")
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
