"""Make and `conform` in copies of the checkout, placed and changed as users' checkouts are."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest

from conform.suite import load_suite
from launchers import CHECKOUT, selected_ports

FRAME = ("Makefile", "conform.toml", "mk", "tools", "requirements", "data")
NOT_COPIED = shutil.ignore_patterns("build", "bin", "obj", "node_modules", "__pycache__", "*venv")


def copy_of(names, folder):
    folder.mkdir(exist_ok=True)
    for name in names:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name, ignore=NOT_COPIED)
        else:
            shutil.copy(CHECKOUT / name, folder)
    (folder / ".tools").symlink_to(CHECKOUT / ".tools")
    return folder


def make(folder, *arguments):
    env = {name: text for name, text in os.environ.items() if not re.match("MAKE|MFLAGS", name)}
    command = ["make", f"PYTHON={sys.executable}", "CFLAGS=-O0", *arguments]
    return subprocess.run(
        command,
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


@contextmanager
def changed(path, text):
    """The file holds `text`, or is gone if that is None. Its time does not show it."""
    before = path.read_bytes() if path.exists() else None
    path.unlink(missing_ok=True)
    if text is not None:
        path.write_text(text, encoding="utf-8")
        os.utime(path, (1000, 1000))
    yield
    path.unlink(missing_ok=True)
    if before is not None:
        path.write_bytes(before)


@pytest.fixture(scope="module", params=selected_ports())
def built(request, tmp_path_factory):
    """The row of a port that was built in one place and then moved to one with other letters."""
    name, parent = request.param, tmp_path_factory.mktemp("checkouts")
    first = copy_of((*FRAME, name), parent / "première")
    done = make(first, f"build/bin/cosmos-{name}")
    assert done.returncode == 0, done.stdout + done.stderr
    return load_suite(first.rename(parent / "космос")).port(name)


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_moved_port_runs_from_a_path_with_non_ascii_letters(built, reference, locale):
    assert built.problem() is None
    flags = ["--seed=7", "--galaxy"]
    env = os.environ | {"LC_ALL": locale}
    done = subprocess.run([*built.command, *flags], env=env, capture_output=True, check=False)
    assert (done.stdout, done.stderr) == (reference.run(*flags).stdout, b"")


def test_conform_refuses_after_any_source_or_datum_changes(built):
    data = sorted((built.root / "data").rglob("[a-z]*.*[a-z]"))
    projects = (built.root / built.name).glob("*")
    settings = [
        path for path in projects if re.search(r"proj$|props$|options$|Makefile", path.name)
    ]
    for path in (built.source_files()[0], built.source_files()[-1], data[0], data[-1], *settings):
        for text, event in ((None, "deleted"), ("other", "changed")):
            with changed(path, text):
                assert f"{path.name} was {event}" in built.problem()
        if path not in settings:
            with changed(path.with_stem("New"), ""):
                assert "was added" in built.problem()
    assert built.problem() is None


def test_a_stray_environment_is_no_part_of_a_port(built):
    stray = built.root / "python/venv/lib/site.py"
    stray.parent.mkdir(parents=True)
    stray.write_text("not Python")
    assert built.problem() is None


def test_make_leaves_no_working_program_after_a_needed_source_is_deleted(built):
    rules = [path for path in built.source_files() if path.parent.name.lower() == "rules"]
    largest = max(
        (path for path in rules if path.suffix != ".h" and "generated" not in path.name.lower()),
        key=lambda path: path.stat().st_size,
    )
    with changed(largest, None):
        if make(built.root, f"build/bin/cosmos-{built.name}").returncode != 0:
            assert "stale build" in built.problem() or "is missing" in built.problem()
        else:
            done = subprocess.run(
                [*built.command, "--simulate=1"], capture_output=True, check=False
            )
            assert done.returncode != 0


@pytest.mark.parametrize("name", selected_ports())
def test_make_refuses_data_that_was_not_generated(tmp_path, name):
    rules = copy_of((*FRAME, name), tmp_path) / "data/rules.toml"
    text = rules.read_text(encoding="utf-8")
    with changed(rules, re.sub(r"(?m)^economic_goal = \d+", "economic_goal = 5000", text)):
        done = make(tmp_path, f"build/bin/cosmos-{name}")
    assert (done.returncode, "run make generate" in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(("name", "cause"), [("my games", "a space"), ("Tom's", "'"), ("a:b", ":")])
def test_a_path_that_the_tools_cannot_handle_is_refused_in_words(tmp_path, name, cause):
    done = make(copy_of(("Makefile", "mk"), tmp_path / name), "check")
    assert (done.returncode, f"contains {cause}, which" in done.stderr) == (2, True), done.stderr


def test_the_game_alone_plays_from_a_path_with_spaces_and_with_no_python(tmp_path):
    folder = copy_of(("Makefile", "mk", "c", "data"), tmp_path / "my games")
    (folder / ".tools").unlink()
    done = make(folder, "play", "ARGS=--version", "PYTHON=false")
    assert done.stdout.startswith("cosmos "), done.stderr


def test_a_failed_run_ends_with_the_steps_that_failed(tmp_path):
    (copy_of(("Makefile",), tmp_path) / "mk").mkdir()
    (tmp_path / "mk/steps.mk").write_text(
        "ALL_PORTS += c\nTESTS += good bad needy\nLINTS += ugly\n"
        "setup build-c good:;@true\nbad ugly:;@false\nneedy: bad\n"
    )
    done = make(tmp_path, "test", "PORTS=c", "CONFORM=/bin/false")
    listed = done.stderr.partition("these steps failed")[2]
    assert re.findall(r"(?m)^  make (\S+)$", listed) == ["check", "bad", "needy", "ugly"]
    assert (done.returncode, "every step passed" in done.stdout) == (2, False)


def test_every_tool_of_make_test_can_be_had_without_root():
    rows = tomllib.loads((CHECKOUT / "requirements/toolchains.toml").read_text(encoding="utf-8"))
    needs = make(CHECKOUT, "setup", "PYTHON=echo", "BROWSERS=firefox").stdout
    tools = set(re.findall(r"tool-(\S+)", needs))
    assert {"gawk", "locales", "clang"} <= tools
    assert {name for name in tools if not rows[name].keys() & {"conda", "fallback"}} == {"basics"}


def test_git_for_windows_can_check_out_every_file():
    ignored = {".git", ".tools", "build", "node_modules", "venv", ".venv", "bin", "obj"}
    refused = re.compile(
        r"(?is)(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?"
        r'|.*[<>:"|?*\\\x01-\x1f].*|.*[. ]'
    )
    faults, count = [], 0
    for folder, folders, files in os.walk(CHECKOUT):
        folders[:] = set(folders) - ignored
        names = [*folders, *files]
        folded = [name.lower() for name in names]
        faults += [
            f"{folder}/{name}"
            for name in names
            if refused.fullmatch(name) or folded.count(name.lower()) > 1
        ]
        count += len(names)
    assert (faults, count > 1000) == ([], True)
