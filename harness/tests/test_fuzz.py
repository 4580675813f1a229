import json
import re
import shutil
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conform.outcome import read_tree
from conform.suite import load_suite
from conform_cosmos.fuzz import kinds
from conform_cosmos.fuzz.mutations import seal, unseal
from conform_cosmos.fuzz.rounds import Trial, kind_names, trials, try_ports
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.invocation import FOG_MODES, LANGUAGES, Invocation
from conform_cosmos.locate.script import commands_of
from conform_cosmos.locate.trace import parse_trace

SWEEPS = ("--pyargs", "conform_cosmos.sweeps", "-p", "no:cacheprovider")


def fuzzed(game, fault, kind):
    done = game.faulty(fault).conform("fuzz", "--seed=1", "--rounds=40", f"--kind={kind}")
    assert done.returncode == 1, done.stdout + done.stderr
    (case,) = game.root.glob(f"fuzz-findings/{kind}/fuzz/*.cmd")
    return done, case


def inputs(game, kind, rounds, seed=1):
    suite = load_suite(game.root)
    for number in range(rounds):
        trial = Trial(seed, number, kind)
        source = trial.source(suite, suite.port("c"))
        yield from ((source, invocation) for invocation in trial.module.generate(source))


def test_a_fault_deep_in_a_game_becomes_a_golden_case_of_a_few_commands(game):
    done, case = fuzzed(game, "stop", "play")
    commands = case.with_suffix(".in").read_text().splitlines()
    assert len(commands) <= 4
    assert any(command.startswith("stop") for command in commands)
    assert 'read "Sending ships"' in done.stdout
    assert "(progress)" in game.follow(done, "locate").stdout

    shutil.copytree(game.root / "fuzz-findings", game.root / "golden")
    assert game.conform("run", "--port=c").returncode == 0
    assert game.conform("run", "--port=bad").returncode == 1


def test_a_finding_repeats_and_overwrites_nothing(game):
    done, case = fuzzed(game, "late-metal", "simulate")
    assert re.search(r"--simulate=[123]\b", case.read_text())
    assert "turn 9, phase battles" in done.stdout
    before = read_tree(case.parent)
    assert game.follow(done, "repeat").returncode == 1
    assert before.items() < read_tree(case.parent).items()
    assert case.with_stem(f"{case.stem}-2").read_text() == case.read_text()


def test_a_battle_is_shrunk_to_the_boundary(game):
    _, case = fuzzed(game, "big-fleet", "battle")
    assert case.with_suffix(".in").read_text() == "0 0 37 0 0 0 0 vs 0 0 0 0 0 0 0\n"


def test_a_lenient_reader_is_shrunk_to_one_save(game):
    done, case = fuzzed(game, "lenient", "saves")
    (save,) = case.with_suffix(".given").iterdir()
    assert f"reading the save {save.name}" in done.stdout


def test_play_goes_on_from_accepted_saves(game):
    done, case = fuzzed(game, "loader", "saves")
    assert "--load=start.sav" in case.read_text()
    assert 'read "Loading"' in done.stdout


def test_a_checksum_is_shrunk_to_one_line(game):
    _, case = fuzzed(game, "bytes", "checksum")
    assert case.with_suffix(".in").read_bytes().count(b"\n") == 1


def test_a_timed_run_repeats_from_its_last_line(game):
    game.port("log", f'echo "$@" | cksum >> "{game.root}/log"; exec {game.program} "$@"')
    first = game.conform("fuzz", "--seconds=0.3", "--kind=simulate", "--kind=battle")
    assert first.returncode == 0
    seen = sorted((game.root / "log").read_text().splitlines())
    (game.root / "log").unlink()
    assert game.follow(first, "repeat").stdout == first.stdout
    assert sorted((game.root / "log").read_text().splitlines()) == seen != []


def test_input_depends_on_the_seed_alone(game):
    for kind in kind_names():
        one, again, other = ([i for _, i in inputs(game, kind, 1, seed)] for seed in (5, 5, 6))
        assert one == again != other


def test_games_are_mostly_legal_and_reach_late_wars_and_endings(game):
    legal, endings, late_battles, settings = Counter(), set(), 0, []
    for source, invocation in inputs(game, "play", 8):
        settings.append((invocation.options["lang"], invocation.options["fog"]))
        outcome = source.ask(invocation.with_option("trace", "t").without("memory-saves"))
        steps = parse_trace(outcome.files["t"])
        ends = [step for step in steps if step.phase == "command"]
        commands = commands_of(invocation, outcome.stdout)
        for command, (old, new) in zip(commands[1:], pairwise(ends), strict=True):
            if command.name in ("r", "b", "ship", "go", "stop", "col", "war", "peace"):
                legal[old.checksum != new.checksum] += " " in command.text
        fights = (
            b for a, b in pairwise(steps) if b.phase == "battles" and a.checksum != b.checksum
        )
        late_battles += sum(step.turn > 30 for step in fights)
        endings.add(re.search(rb"victory=([^,\n]+)", outcome.files["saves/slot2.sav"])[1])
    assert legal[True] > 2 * legal[False] > 0
    assert late_battles > 20
    assert len(endings) > 1
    assert b"-" not in endings
    assert len(set(settings)) == 8
    assert [set(each) for each in zip(*settings[:4], strict=True)] == [{*LANGUAGES}, {*FOG_MODES}]


def test_resealed_saves_get_past_the_checksum(game):
    (source, verify), (_, play) = inputs(game, "saves", 1)
    verdicts = source.ask(verify).stdout.decode().splitlines()
    accepted = sum(verdict.endswith(": ok") for verdict in verdicts)
    assert 0.15 < accepted / len(verify.given) < 0.85
    assert sum("checksum" in verdict for verdict in verdicts) < len(verdicts) / 8
    played = source.ask(play)
    assert played.status == 0
    assert json.loads(next(s for s in played.stdout.splitlines() if s.startswith(b"{")))["turn"] > 1
    written = source.ask(Invocation(("--seed=1", "--lang=bg"), b"save 1\n")).files[
        "saves/slot1.sav"
    ]
    assert seal(unseal(written)) == written


@given(st.integers(1, 9), st.integers(1, 12))
def test_shards_share_out_every_trial(parts, rounds):
    shards = [trials(1, kind_names(), range(rounds), f"{k + 1}/{parts}") for k in range(parts)]
    assert sorted(t for shard in shards for t in shard) == [
        *trials(1, kind_names(), range(rounds), None)
    ]


@given(st.sets(st.integers(0, 59), min_size=1, max_size=4), st.integers(0, 500))
def test_the_shrinker_keeps_just_what_matters(needed, threshold):
    lines = [b"x%d 500\n" % number for number in range(60)]

    def differs(invocation):
        found = {line.split()[0]: int(line.split()[1]) for line in invocation.lines}
        return all(found.get(b"x%d" % number, -1) >= threshold for number in needed)

    start = Invocation(("--seed=1", "--lang=de"), b"".join(lines), {"a": b""})
    wanted = b"".join(b"x%d %d\n" % (number, threshold) for number in sorted(needed))
    assert Shrinker(start, differs, None).finish() == Invocation(("--seed=1",), wanted)
    assert differs(Shrinker(start, differs, None, budget=5).finish())


def test_a_module_is_all_that_a_new_kind_needs(game, tmp_path, monkeypatch):
    (tmp_path / "dice.py").write_text(
        "from conform_cosmos.invocation import Invocation\n"
        "STAGE = 'dice'\n"
        "def generate(source):\n"
        "    yield Invocation(('--rng=50', f'--seed={source.random.randrange(99)}'))\n"
    )
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    game.faulty("signed-shift").save()
    suite = load_suite(game.root)
    (trial,) = trials(1, kind_names(["dice"]), [0], None)
    (found,) = try_ports(suite, suite.port("c"), [suite.port("bad")], trial).disagreements
    assert "--rng=50" in found.invocation.arguments


@pytest.mark.parametrize(("edition", "status"), [("1", 0), ("newest", 1)])
def test_a_port_of_the_first_edition_is_not_asked_for_its_version(game, edition, status):
    asked = next(s.round for s, run in inputs(game, "options", 99) if "--version" in run.arguments)
    game.port("bad", f'case "$*" in *--version*) echo old ;; esac; exec {game.program} "$@"')
    trial = ("--seed=1", "--kind=options", f"--start={asked}", "--rounds=1", "--attempts=1")
    assert game.conform("fuzz", *trial, f"--edition={edition}").returncode == status


def test_a_reference_of_the_first_edition_is_not_asked_for_a_later_one(game):
    game.port("c", f'case "$*" in *--edition*) exit 2 ;; esac; exec {game.program} "$@"')
    game.port("other", f'exec {game.program} "$@"')
    done = game.conform("fuzz", "--rounds=1", "--kind=editions", "--kind=checksum")
    assert (done.returncode, "0 editions" in done.stdout) == (0, True), done.stderr


def test_sweeps_are_pytest_items(game):
    done = game.faulty("big-fleet").pytest(
        *SWEEPS, "-n2", "--conform-rounds=2", "-k", "battle or sum"
    )
    assert "2 failed, 2 passed" in done.stdout
    assert "shrunk from 300 lines to 1 line" in done.stdout
    half = game.pytest(*SWEEPS, "--collect-only", "-q", "--conform-shard=1/2")
    assert f"{2 * len(kind_names())} tests collected" in half.stdout


def test_a_flaky_port_is_called_so(game):
    mark = game.root / "ran"
    game.port("bad", f'[ -e "{mark}" ] || echo first; touch "{mark}"; exec {game.program} "$@"')
    done = game.conform("fuzz", "--rounds=1", "--kind=battle")
    assert done.returncode == 1
    assert "flaky" in done.stdout


def test_a_port_that_hangs_is_not_waited_for_again(game):
    game.settings["timeout"] = "1"
    game.port("bad", f'echo >> "{game.root}/runs"; exec sleep 60')
    done = game.conform("fuzz", "--rounds=9", "--kind=checksum", "-j1")
    assert done.returncode == 1
    assert "time-out" in done.stdout
    assert (game.root / "runs").read_text() == "\n"


def test_a_crash_of_the_reference_is_a_finding_and_is_not_blessed(game):
    game.faulty("none").rows["c"] += '\nenv.FAULT = "crash"'
    done = game.conform("fuzz", "--seed=1", "--rounds=40", "--kind=simulate")
    assert done.returncode == 1
    assert "FAILED: c" in done.stdout
    assert "no expected files yet: the reference did not end well" in done.stdout
    assert [path.suffix for path in game.root.glob("fuzz-findings/*/fuzz/*")] == [".cmd"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--kind=novel"], "no kind is named 'novel'"),
        (["--shard=3/2"], "--shard takes K/N"),
        (["--shard=99/99", "--rounds=1"], "no trial"),
        (["--seconds=0"], "above 0"),
        (["--out=conform.toml/cases"], "not a writable folder"),
        (["--cmd=sh -c 'exit 127'"], "could not start"),
        (["--reference=true", "--kind=play"], "did not answer `dump`"),
    ],
)
def test_what_cannot_be_done(game, arguments, message):
    done = game.faulty("none").conform("fuzz", *arguments)
    assert done.returncode == 2
    assert message in done.stderr
