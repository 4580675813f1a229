import re
from collections import Counter

from conform.suite import load_suite
from conform_cosmos.fuzz.rounds import Trial


def fuzzed(game, fault):
    done = game.faulty(fault).conform("fuzz", "--seed=1", "--rounds=40", "--kind=doctrine")
    assert done.returncode == 1, done.stdout + done.stderr
    (case,) = game.root.glob("fuzz-findings/doctrine/fuzz/*.cmd")
    programs = [path.read_bytes().lower() for path in case.with_suffix(".given").iterdir()]
    return done, case, sorted(programs, key=len)


def outputs(game, rounds):
    """In English, with whether each came from the arena."""
    suite = load_suite(game.root)
    for number in range(rounds):
        trial = Trial(1, number, "doctrine")
        source = trial.source(suite, suite.port("c"))
        for invocation in trial.module.generate(source):
            if "replay" not in invocation.options:
                outcome = source.ask(invocation.without("lang"))
                yield "arena" in invocation.options, outcome.stdout.decode()


def test_a_division_that_rounds_down_is_shrunk_to_a_short_program(game):
    done, case, (other, culprit) = fuzzed(game, "floored")
    assert "--arena" in case.read_text()
    assert other == b"0\n"
    assert b"/" in culprit
    assert len(culprit.split()) <= 30
    assert re.search(r"fight \d+ .*, round \d, the tactic of", done.stdout)


def test_a_lenient_compiler_is_shrunk_to_the_mistake(game):
    _, case, (program,) = fuzzed(game, "writable-sensor")
    assert program == b"store round\n"
    assert case.with_suffix(".in").read_text().count("\n") == 1


def test_a_doctrine_that_a_game_ignores_is_found_in_the_battles_phase(game):
    done, case, programs = fuzzed(game, "unheeded")
    assert programs == [b"0\n"]
    assert len(case.with_suffix(".in").read_text().splitlines()) <= 8
    assert re.search("phase (battles|event)", done.stdout)


def test_programs_mostly_run_and_also_meet_every_mistake_and_overrun(game):
    seen = list(outputs(game, 16))
    arenas = [text for is_arena, text in seen if is_arena]
    games = [text for is_arena, text in seen if not is_arena]
    assert sum(map(bool, arenas)) > 0.8 * len(arenas)
    assert sum("Round  Side" in text for text in games) > len(games) / 2
    everything = " ".join("".join(arenas + games).split())
    for overrun in ("more than 1000 steps", "more than 32 numbers", "an empty stack"):
        assert overrun in everything
    reasons = re.findall(r"\.doctrine:\d+:\d+: (.*)", "".join(games))
    assert len(Counter(re.sub('".*"', "", reason) for reason in reasons)) == 12
