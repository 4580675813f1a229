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
    env = {"PATH": f"{root}/.tools/bin:{root}/path"}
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
