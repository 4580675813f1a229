"""The checks that keep each port's copy of data/ right must be able to fail."""

import shutil
import subprocess
import sys

import pytest

from launchers import CHECKOUT


def generate(root, *arguments):
    command = [sys.executable, "-m", "tools.generate", "--root", root, *arguments]
    return subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def root(tmp_path):
    shutil.copytree(CHECKOUT / "data", tmp_path / "data")
    return tmp_path


def test_every_stale_copy_is_named_and_left_alone(root):
    copies = generate(root).stdout.replace("wrote ", "").split()
    assert "c/rules/tables_generated.h" in copies
    assert generate(root, "--check").returncode == 0
    for name in copies:
        (root / name).write_text("edited")
    done = generate(root, "--check")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [f"{name} is stale: run make generate" for name in copies]
    assert {(root / name).read_text() for name in copies} == {"edited"}


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("rules.toml", "war_chance = 40", "war_chance = 41", "c/rules/editions_generated.c"),
        ("options.toml", 'needs = "arena"', 'needs = "rng"', "c/cli/options_generated.h"),
        ("messages/es.toml", 'goodbye = "', 'goodbye = "¡', "c/ui/catalogue_generated.c"),
    ],
)
def test_a_change_of_the_data_makes_its_copy_stale(root, file, old, new, stale):
    generate(root, "c/")
    edit(root / "data" / file, old, new)
    done = generate(root, "--check", "c/")
    assert (done.returncode, done.stderr) == (1, f"{stale} is stale: run make generate\n")


@pytest.mark.parametrize(
    ("language", "old", "new", "complaint"),
    [
        ("de", "\ngoodbye =", "\n# goodbye =", "de.toml lacks ending.goodbye"),
        ("es", "\ngoodbye =", '\nhola = "x"\ngoodbye =', "es.toml has ending.hola"),
        ("bg", "{seed}", "{sead}", "bg.toml: welcome.seed has placeholders"),
        ("bg", "{seed}", "7", "bg.toml: welcome.seed has placeholders"),
        ("de", 'goodbye = "', 'goodbye = "{', "de.toml: ending.goodbye has a malformed"),
        ("es", '\ncolumns = "', '\ncolumns = "|', "es.toml: system.columns needs 10 columns"),
    ],
)
def test_a_catalogue_that_differs_from_the_english_is_refused(root, language, old, new, complaint):
    edit(root / "data" / "messages" / f"{language}.toml", old, new)
    done = generate(root)
    assert done.returncode == 1
    assert complaint in done.stderr
    assert [folder.name for folder in root.iterdir()] == ["data"]


def test_a_rival_doctrine_that_does_not_compile_is_refused(root):
    edit(root / "data/editions/2.toml", "% if strike board", "% if strife board")
    done = generate(root)
    assert (done.returncode, done.stderr) == (
        1,
        (
            'data: editions/2.toml: the doctrine of personality "warlord" does not compile, '
            'at line 1, column 15: there is no label "strife"\n'
        ),
    )
    assert [folder.name for folder in root.iterdir()] == ["data"]
