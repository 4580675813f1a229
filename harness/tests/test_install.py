"""The harness, installed by pip, works with no checkout and no toolchain."""

import shutil
import subprocess
import sys
import tomllib

from conform.outcome import read_tree
from scratch import CHECKOUT, clean_environment

LOCK = CHECKOUT / "requirements/lock.txt"


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, env=clean_environment())


def wheel(copy):
    # By way of the source archive, which must carry the cases too.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "harness", cwd=copy)
    return next(copy.glob("dist/*.whl"))


def git_url(copy):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-qnm", "Copy", cwd=copy)
    return f"git+{copy.as_uri()}#subdirectory=harness"


def install(tmp_path, source, *options):
    copy, venv = tmp_path / "copy", tmp_path / "venv"
    for name in ("harness", "golden", "data", "docs"):
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("conform.toml", ".gitattributes", ".gitignore"):
        shutil.copy(CHECKOUT / name, copy)
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python")
    run(*pip, "install", "-q", "--no-compile", "-c", LOCK, *options, source(copy), cwd=tmp_path)
    shutil.rmtree(copy)
    (carried,) = venv.glob("lib/*/site-packages/conform_cosmos/suite/golden")
    return venv, carried


def test_a_git_url_carries_the_golden_files(tmp_path):
    _, carried = install(tmp_path, git_url, "--no-deps")
    assert read_tree(carried) == read_tree(CHECKOUT / "golden")


def test_an_installed_wheel_needs_no_checkout(tmp_path):
    venv, carried = install(tmp_path, wheel)
    assert read_tree(carried) == read_tree(CHECKOUT / "golden")

    home = tmp_path / "home"
    home.mkdir()
    shutil.copy(CHECKOUT / "build/bin/cosmos-c", home / "my-port")
    (home / "unfinished").write_text("#!/bin/sh\necho 4")
    (home / "unfinished").chmod(0o755)

    def conform(*arguments):
        return subprocess.run(
            ["conform", *arguments],
            cwd=home,
            env={"PATH": str(venv / "bin")},
            capture_output=True,
            text=True,
            check=False,
        )

    good = conform("run", "--cmd", "./my-port", "--edition", "newest")
    assert good.returncode == 0, good.stdout + good.stderr
    assert good.stdout.endswith(f"{len(list(carried.rglob('*.cmd')))} passed, 0 failed\n")
    bad = conform("run", "--cmd", "./unfinished", "--stage", "dice", "--html", "report.html")
    assert bad.returncode == 1
    assert "repeat:  conform run --cmd" in bad.stdout
    assert "FAILED" in (home / "report.html").read_text()
    assert "--cmd 'COMMAND'" in conform("run").stderr
    for command in ("bless", "fuzz --cmd ./my-port", "locate --cmd ./my-port --seed 1"):
        refused = conform(*command.split())
        assert refused.returncode == 2
        assert "supply it with --reference 'COMMAND'" in refused.stderr
    assert "first difference: the dice, draw 1" in bad.stdout
    supplied = ("--cmd", "./unfinished", "--reference", "./my-port")
    assert conform("fuzz", *supplied, "--kind=battle").returncode == 1
    assert list(home.glob("fuzz-findings/battle/fuzz/*.out"))
    assert "not rewritten" in conform("bless", "--reference", "./my-port").stderr
    assert "--suite DIR" in conform("show", "fight").stderr
    assert "/suite/docs/spec/" in bad.stdout

    assert conform("new-port", "go").returncode == 0
    for name in ("data", "docs/spec"):
        assert read_tree(home / name) == read_tree(carried.parent / name) != {}
    assert "Next: stage 1 of" in conform("run", "--stage", "dice").stdout
    (home / "go/run").write_text(f'#!/bin/sh\nexec "{home}/my-port" "$@"')
    assert conform("run", "--stage", "dice").returncode == 0


def test_package_pins_are_the_locked_ones():
    package = tomllib.loads((CHECKOUT / "harness/pyproject.toml").read_text())
    pins = {*package["project"]["dependencies"], *package["build-system"]["requires"]}
    pins.update(*package["project"]["optional-dependencies"].values())
    assert pins <= set(LOCK.read_text().split())
