"""tools/provision.py, in a copy of its own with a stand-in for micromamba."""

import shutil
import subprocess
import sys

import pytest

from scratch import CHECKOUT

ROW = """
[widget]
needs = "Widget 2"
programs = ["widget"]
probe = "test $(widget) = 2"
conda = ["widget=2.0"]
apt = ["widget-bin"]
"""
MICROMAMBA = """#!/bin/sh
echo "$@" >> "$0.log"
sleep 0.3
mkdir -p "$4/bin" && printf '#!/bin/sh\\necho 2' > "$4/bin/widget" && chmod +x "$4/bin/widget"
"""


@pytest.fixture
def root(tmp_path):
    for folder in ("tools", "requirements", "path"):
        (tmp_path / folder).mkdir()
    shutil.copy(CHECKOUT / "tools/provision.py", tmp_path / "tools")
    (tmp_path / "requirements/toolchains.toml").write_text(ROW)
    for name in ("sh", "sleep", "mkdir", "chmod"):
        (tmp_path / "path" / name).symlink_to(shutil.which(name))
    return tmp_path


def put_on_path(root, name, script):
    (root / "path" / name).write_text(script)
    (root / "path" / name).chmod(0o755)


def provision(root, *arguments):
    command = [sys.executable, root / "tools/provision.py", *arguments]
    env = {"PATH": f"{root}/.tools/bin:{root}/path", "HOME": str(root.parent)}
    return subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True)


def test_suitable_tool_on_path_is_used(root):
    put_on_path(root, "widget", "#!/bin/sh\necho 2")
    put_on_path(root, "micromamba", MICROMAMBA)
    assert provision(root, "tool", "widget").communicate() == (None, "")
    assert (root / ".tools/bin/widget").resolve() == root / "path/widget"


def test_old_tool_is_replaced_once_however_many_makes_ask(root):
    put_on_path(root, "widget", "#!/bin/sh\necho 1")
    put_on_path(root, "micromamba", MICROMAMBA)
    makes = [provision(root, "tool", "widget") for _ in range(3)]
    assert [(make.communicate(), make.returncode)[1] for make in makes] == [0, 0, 0]
    (call,) = (root / "path/micromamba.log").read_text().splitlines()
    assert call.endswith("-c conda-forge widget=2.0")
    assert (root / ".tools/bin/widget").resolve() == root / ".tools/widget/bin/widget"


def test_stops_with_the_command_to_run_and_leaves_the_system_alone(root):
    put_on_path(root, "apt-get", '#!/bin/sh\necho > "$0.log"')
    make = provision(root, "tool", "widget")
    assert "sudo apt-get install widget-bin" in make.communicate()[1]
    assert make.returncode == 1
    assert not (root / "path/apt-get.log").exists()


def test_unpinned_package_is_refused(root):
    (root / "requirements/extra.in").write_text("Pinned_One\nloose\n")
    (root / "requirements/lock.txt").write_text("pinned-one==1\n")
    message = provision(root, "pip", "extra").communicate()[1]
    assert "loose in" in message
    assert "make lock" in message


def test_all_that_cannot_be_had_is_named_at_once_before_any_download(root):
    rows = "".join(
        f'[{name}]\nneeds = "a {name}"\nprograms = ["{name}"]\napt = ["{name}-bin"]\n'
        for name in ("lever", "wheel")
    )
    (root / "requirements/toolchains.toml").write_text(ROW + rows)
    put_on_path(root, "micromamba", MICROMAMBA)
    make = provision(root, "all", "tool-widget", "tool-lever", "tool-wheel")
    assert make.communicate()[1].splitlines() == [
        "set-up: this needs a lever.",
        "set-up: this needs a wheel.",
        "On Debian or Ubuntu run: sudo apt-get install lever-bin wheel-bin",
    ]
    assert make.returncode == 1
    assert not (root / "path/micromamba.log").exists()


@pytest.mark.parametrize("link", ["widget", "renamed"])
def test_a_program_that_goes_by_its_own_name_keeps_it(root, link):
    """Like ccache, the stand-in runs the next program on PATH that has its name."""
    row = ROW.replace('["widget"]', f'["{link}=widget"]').replace("$(widget)", f"$({link})")
    (root / "requirements/toolchains.toml").write_text(row)
    cache = """#!/bin/sh
        [ -z "$CACHED" ] || exit; export CACHED=yes; IFS=:
        for folder in $PATH $REAL; do
            next=$folder/${0##*/}
            [ -x "$next" ] && ! [ "$next" -ef "$0" ] && exec "$next"
        done"""
    put_on_path(root, "cache", cache.replace("$REAL", str(root / "real")))
    (root / "path/widget").symlink_to("cache")
    (root / "real").mkdir()
    put_on_path(root, "../real/widget", "#!/bin/sh\necho 2")
    assert provision(root, "tool", "widget").communicate() == (None, "")


def test_a_moved_checkout_installs_again_what_holds_its_path(root, tmp_path_factory):
    put_on_path(root, "micromamba", MICROMAMBA)
    provision(root, "tool", "widget").communicate()
    moved = root.rename(tmp_path_factory.mktemp("moved") / "игра")
    provision(moved, "tool", "widget").communicate()
    assert len((moved / "path/micromamba.log").read_text().splitlines()) == 2
    assert (moved / ".tools/bin/widget").resolve() == moved / ".tools/widget/bin/widget"


def test_a_tool_that_needs_an_ascii_path_is_kept_out_of_a_checkout_with_other_letters(
    root, tmp_path_factory
):
    (root / "requirements/toolchains.toml").write_text(ROW + "ascii_path = true")
    put_on_path(root, "micromamba", MICROMAMBA)
    home = tmp_path_factory.mktemp("home")
    moved = root.rename(home / "игра")
    provision(moved, "tool", "widget").communicate()
    assert (moved / ".tools/bin/widget").resolve().is_relative_to(home / ".cache/epic-cosmos")
