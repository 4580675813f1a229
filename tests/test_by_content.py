"""mk/by-content.sh, with a build that joins its sources into one file."""

import os
import subprocess

import pytest

from launchers import CHECKOUT

JOIN = "cat src/*.x > out; echo built"


@pytest.fixture
def build(tmp_path):
    (tmp_path / "src/tests").mkdir(parents=True)
    for name in "ab":
        (tmp_path / f"src/{name}.x").write_text(name)

    def run(recipe=JOIN):
        script = CHECKOUT / "mk/by-content.sh"
        command = ["sh", script, "records/out", "src !src/tests absent", "out", recipe]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert run().stdout == "built\n"
    return run


def shell(folder, command):
    subprocess.run(command, shell=True, cwd=folder, check=True)


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ("rm src/b.x", "a"),
        ("mv src/a.x src/c.x", "ba"),
        ("printf c > src/a.x; touch -t 200001010000 src/a.x", "cb"),
        ("printf c > 'src/é c.x'; touch -t 200001010000 src/*", "abc"),
        ("printf other > out", "ab"),
        ("rm out", "ab"),
    ],
)
def test_a_change_of_content_rebuilds(build, tmp_path, change, result):
    shell(tmp_path, change)
    assert build().stdout == "built\n"
    assert (tmp_path / "out").read_text() == result


def test_other_commands_rebuild(build):
    assert build(f"{JOIN} again").stdout == "built again\n"


def test_times_tests_and_stray_files_do_not(build, tmp_path):
    shell(tmp_path, "touch src/a.x src/a.x~ src/._a.x src/tests/t.x; ln -s nobody 'src/.#a.x'")
    os.utime(tmp_path / "out", (0, 0))
    done = build()
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize(
    ("first_time", "result"),
    [
        (f"{JOIN}; printf c > src/a.x; touch -t 200001010000 src/a.x", "cb"),
        (f"sleep 0.1; printf c > src/a.x; {JOIN}; printf a > src/a.x", "ab"),
    ],
    ids=["kept", "undone"],
)
def test_an_edit_during_the_build_starts_it_again(build, tmp_path, first_time, result):
    done = build(f"if [ -e once ]; then {JOIN}; else touch once; {first_time}; fi")
    assert done.returncode == 0
    assert (tmp_path / "out").read_text() == result


@pytest.mark.parametrize("recipe", ["false", f"{JOIN}; echo more >> src/a.x"])
def test_a_build_that_fails_or_never_settles_leaves_no_record(build, tmp_path, recipe):
    assert build(recipe).returncode != 0
    assert list((tmp_path / "records").iterdir()) == []
