"""The porting path: `conform new-port`, the view of progress, and the order of the stages."""

import re
import shlex

import pytest

from conform.cases import discover
from conform.outcome import read_tree
from conform.suite import load_suite
from conform_cosmos.course import GUIDE, lessons
from scratch import CHECKOUT, python

SUITE = load_suite(CHECKOUT)
REFERENCE = shlex.quote(str(CHECKOUT / "build/bin/cosmos-c"))


def conform(folder, *arguments):
    """As through the checkout's launcher, from another folder."""
    return python("conform", *arguments, cwd=folder, env={"CONFORM_SUITE": str(CHECKOUT)})


def advice(done):
    return done.stdout[done.stdout.rindex("\nNext: ") :]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a learner's")
    before = (CHECKOUT / "conform.toml").read_bytes()
    made = conform(folder, "new-port", "go")
    assert made.returncode == 0, made.stderr
    assert "run:     conform run --port go --stage dice" in made.stdout
    assert (CHECKOUT / "conform.toml").read_bytes() == before
    return folder


def learner(workspace, script):
    (workspace / "attempt").write_text(f"#!/bin/sh\n{script}\n")
    (workspace / "attempt").chmod(0o755)
    return lambda *arguments: conform(workspace, "run", "--cmd", "./attempt", *arguments)


def test_a_new_port_has_its_materials_and_passes_nothing(workspace):
    assert read_tree(workspace / "data") == read_tree(CHECKOUT / "data")
    for link in re.findall(r"\]\((.+?)\)", (workspace / "go/README.md").read_text()):
        assert (workspace / "go" / link).is_file()
    assert [c.id for c in discover(load_suite(workspace))] == [c.id for c in discover(SUITE)]
    done = conform(workspace, "run", "--stage", "dice", "--stage", "checksum")
    assert done.returncode == 1
    assert "not written yet" in done.stdout
    assert "\n0 passed" in done.stdout
    for words in ("stage 1 of", "dice; 0 of its", "docs/spec/", "dice.md", "go dice/known/seed-0"):
        assert words in advice(done)
    assert "stopped: with status 70, saying: the port go is not written yet" in advice(done)


def test_without_a_checkout_a_drift_points_to_the_specification_and_the_reference(workspace):
    script = f"{REFERENCE} \"$@\"; sed '/^0 1 orders/s/$/9/' trace.txt > cut; mv cut trace.txt"
    done = learner(workspace, script)("turn/conquest")
    assert 'read "The AI" in docs/spec/ai.md' in done.stdout
    assert "set CONFORM_REFERENCE=cosmos" in done.stdout
    assert "stopped:" not in advice(done)


def test_advice_follows_what_passed(workspace):
    run = learner(workspace, f'case "$1" in --rng*) exec {REFERENCE} "$@";; esac')
    assert ", checksum; " in advice(run("--stage", "dice"))
    assert "--stage dice" in advice(run("dice/known"))
    failing = run("--stage", "dice", "--stage", "galaxy", "--stage", "battle")
    assert ", galaxy; 0 of its" in advice(failing)
    assert "galaxy.md" in advice(failing)


def test_advice_follows_the_guide_and_not_the_shortest_case(workspace):
    cases = {case.id: case for case in discover(SUITE)}
    earlier, shorter = cases["play/input/first-screen"], cases["play/diplomacy/self"]
    assert len(shorter.expected().stdout) < len(earlier.expected().stdout)
    said = advice(learner(workspace, "true")(shorter.id, earlier.id))
    assert "porting.md, step 9\n  write:   prose; starting a game" in said
    assert f"{earlier.id}.cmd" in said


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        ("d", "0 of 110 steps are right; next is turn 1, diplomacy"),
        ("/^0 1 orders/,$d", "1 of 110 steps are right; next is turn 1, orders (rules.md, 2. Or"),
        ("/^0 2 production/,$s/^queue=/&9/", "15 of 110 steps are right; next is turn 2, produc"),
    ],
)
def test_the_turn_stage_shows_progress_before_any_case_passes(workspace, spoil, words):
    script = f"{REFERENCE} \"$@\"; sed '{spoil}' trace.txt > cut; mv cut trace.txt"
    done = learner(workspace, script)("--stage", "turn")
    assert "turn/a-short-game" in advice(done)
    assert words in advice(done)


@pytest.fixture
def checkout(suite):
    suite.settings["extension"] = '"conform_cosmos"'
    suite.save()
    return suite.root


def test_in_a_checkout_the_new_port_leaves_the_others_alone(checkout):
    before = (checkout / "conform.toml").read_text()
    assert conform(checkout / "golden", "new-port", "go").returncode == 0
    assert (checkout / "conform.toml").read_text().startswith(before)
    others = conform(checkout, "run")
    assert others.returncode == 0
    assert "stage" not in others.stdout
    assert conform(checkout, "run", "--port", "go").returncode == 1
    (checkout / "go/run").write_text('#!/bin/sh\necho "hello $1"')
    assert "Every stage passes" in conform(checkout, "run", "--port", "go").stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [("good", "already has a port"), ("bin", "this exists"), ("../x", "cannot name a port")],
)
def test_a_refused_name_changes_nothing(checkout, name, cause):
    before = read_tree(checkout)
    done = conform(checkout, "new-port", name)
    assert done.returncode == 2
    assert cause in done.stderr
    assert read_tree(checkout) == before


def test_a_failed_registration_leaves_no_folder(checkout):
    settings = (checkout / "conform.toml").read_text().partition("[ports")[0]
    (checkout / "conform.toml").write_text(settings + 'ports = {good = {command = ["true"]}}')
    assert "cannot add a row" in conform(checkout, "new-port", "go").stderr
    assert not (checkout / "go").exists()


def test_a_learners_own_files_are_kept(tmp_path):
    (tmp_path / "docs").write_text("mine")
    assert "this exists" in conform(tmp_path, "new-port", "go").stderr
    assert read_tree(tmp_path) == {"docs": b"mine"}


def test_every_stage_has_its_reading_and_its_step_in_the_guide():
    assert tuple(lessons(CHECKOUT)) == SUITE.stages
    guide = (CHECKOUT / GUIDE).read_text()
    assert tuple(dict.fromkeys(re.findall(r"`--stage (\w+)`", guide))) == SUITE.stages


def test_every_case_that_the_guide_names_exists():
    folders = "|".join(SUITE.stages)
    named = re.findall(rf"`((?:{folders})/[^`]+)`", (CHECKOUT / GUIDE).read_text())
    cases = discover(SUITE)
    assert named
    assert [name for name in named if not any(case.matches(name) for case in cases)] == []


def test_no_case_needs_the_mode_of_a_later_stage():
    # Each stage before `play` brings one mode or none; a case with no mode plays a game.
    taught = {
        "dice": "--rng",
        "checksum": "--checksum",
        "galaxy": "--galaxy",
        "battle": "--battle",
        "turn": "--simulate",
        "saves": "--verify-save",
    }
    known = set()
    for stage in SUITE.stages[: SUITE.stages.index("play")]:
        known.add(taught.get(stage, f"--{stage}"))
        for case in discover(SUITE, [stage]):
            assert known & {word.partition("=")[0] for word in case.arguments}, case.id
            if "--verify-save" not in known:
                assert (case.expected().status, case.expected().stderr) == (0, b""), case.id
