"""`make install` gives a game, a man page and completion that work away from the checkout."""

import os
import re
import shutil
import subprocess

import pexpect
import pytest

from launchers import CHECKOUT, PATIENCE

FILES = ["bin/cosmos", "share/bash-completion/completions/cosmos", "share/man/man6/cosmos.6"]
OPTION = r"--[a-z][a-z-]*=?"


def run(*command, **options):
    options = {"capture_output": True, "text": True, "timeout": 5 * PATIENCE, **options}
    return subprocess.run(command, check=False, **options)


def make(folder, *arguments, **variables):
    env = {"PATH": os.environ["PATH"], **variables}
    return run("make", "-C", folder, "PYTHON=false", "CFLAGS=-O0", *arguments, env=env)


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy with nothing built, and none of the other ports or the harness."""
    copy = tmp_path_factory.mktemp("source")
    for name in ("c", "mk", "packaging"):
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("build"))
    shutil.copy(CHECKOUT / "Makefile", copy)
    return copy


@pytest.fixture(scope="module")
def prefix(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / 'a  "player\'s" games'
    done = make(source, "install", f"PREFIX={folder}")
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def options(prefix):
    """Those of --help, with `=` if they take a value."""
    lines = run(prefix / "bin/cosmos", "--help").stdout.split("\n")
    return {
        found for line in lines if line.startswith("  --") for found in re.findall(OPTION, line)
    }


@pytest.fixture(scope="module")
def manual(prefix):
    done = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", prefix / FILES[2])
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def completions(prefix, previous, word):
    script = '. "$0"; COMP_WORDS=(cosmos "$@") COMP_CWORD=2; _cosmos cosmos "$2" "$1"'
    done = run("bash", "-c", script + '; echo "${COMPREPLY[@]}"', prefix / FILES[1], previous, word)
    assert done.stderr == ""
    return done.stdout.split()


def test_the_installed_game_plays_without_its_source(source, prefix, tmp_path):
    assert files_under(prefix) == FILES
    case = CHECKOUT / "golden/play/playthrough.de"
    arguments = case.with_suffix(".de.cmd").read_text().split("\n")[-2].partition("<")[0].split()
    shutil.copytree(case.with_suffix(".given"), tmp_path, dirs_exist_ok=True)
    away = source.rename(source.with_name("away"))
    try:
        with case.with_suffix(".in").open() as commands:
            env = {"PATH": str(prefix / "bin")}
            done = run(*arguments, stdin=commands, cwd=tmp_path, env=env, text=False)
    finally:
        away.rename(source)
    assert (done.returncode, done.stdout) == (0, case.with_suffix(".de.out").read_bytes())


def test_destdir_stages_and_uninstall_removes_only_its_own(source, tmp_path):
    place = [f"DESTDIR={tmp_path}", "PREFIX=/opt/games"]
    assert make(source, "install", *place).returncode == 0
    assert files_under(tmp_path) == [f"opt/games/{name}" for name in FILES]
    (tmp_path / "opt/games/bin/chess").touch()
    assert make(source, "uninstall", *place).returncode == 0
    assert files_under(tmp_path) == ["opt/games/bin/chess"]
    assert make(source, "uninstall", *place).stdout.count("not installed") == len(FILES)


def test_a_tilde_means_home_and_a_bad_prefix_fails(source, tmp_path):
    assert make(source, "install", "PREFIX=~/.local", HOME=str(tmp_path)).returncode == 0
    assert files_under(tmp_path / ".local") == FILES
    refused = make(source, "install", f"PREFIX={tmp_path}/.local/bin/cosmos")
    assert refused.returncode != 0
    assert "Not a directory" in refused.stderr


def test_the_man_page_has_the_options_and_version_of_the_game(prefix, manual, options):
    section = manual.partition("\nOPTIONS\n")[2].partition("\nEXIT STATUS\n")[0]
    assert set(re.findall(rf"^ +({OPTION})", section, re.MULTILINE)) == options
    assert run(prefix / "bin/cosmos", "--version").stdout.strip() in manual


def test_completion_has_the_options_of_the_game(prefix, options):
    assert set(completions(prefix, "--plain", "--")) == options


def test_both_have_the_choices_that_the_game_accepts(prefix, manual, options, tmp_path):
    checked = []
    for option in (option for option in options if option.endswith("=")):
        complaint = run(prefix / "bin/cosmos", f"{option}?", "--version", cwd=tmp_path).stderr
        if listed := re.search(r"[a-z]+(?:, [a-z]+)+(?=[,;.] )", complaint):
            choices = listed[0].removesuffix(", not").split(", ")
            assert completions(prefix, option[:-1], "") == choices
            assert option + "|".join(choices) in manual
            checked.append(option)
    assert {"--fog=", "--lang=", "--color=", "--format="} <= set(checked)


@pytest.mark.parametrize(
    ("keys", "arguments"),
    [
        ("--la\td\t", "<--lang=de>"),
        ("--format=\t\tc\t", "<--format=csv>"),
        ("--fog e\t--gal\t", "<--fog><explore><--galaxy>"),
        ("--load=my\t", "<--load=my game.sav>"),
        ("--saves=\t", "<--saves=slots/>"),
        ("--seed=\t7", "<--seed=7>"),
        ("--verify-save a.sav my\t", "<--verify-save><a.sav><my game.sav>"),
    ],
)
def test_tab_in_a_real_bash(prefix, tmp_path, keys, arguments):
    (tmp_path / "my game.sav").touch()
    (tmp_path / "slots").mkdir()
    env = {"PATH": os.environ["PATH"], "PS1": "ready$ ", "TERM": "dumb", "HISTFILE": ""}
    env |= {"COMPLETION": str(prefix / FILES[1]), "INPUTRC": os.devnull}
    with pexpect.spawn("bash --norc --noprofile", cwd=tmp_path, env=env, timeout=PATIENCE) as bash:
        bash.expect_exact("ready$ ")
        bash.sendline('. "$COMPLETION"; cosmos() { printf "<%s>" "$@"; exit; }')
        bash.expect_exact("ready$ ")
        bash.sendline(f"cosmos {keys}")
        bash.expect(pexpect.EOF)
    assert "".join(re.findall("<.*?>", bash.before.decode())) == arguments
