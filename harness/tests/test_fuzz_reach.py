"""What the kinds of input reach, judged by the reference's own answers."""

import re
import tomllib

import pytest

from conform.suite import load_suite
from conform_cosmos import vocabulary
from conform_cosmos.fuzz.rounds import Trial
from conform_cosmos.invocation import LANGUAGES

USAGE = [
    tomllib.loads((vocabulary.DATA / f"messages/{language}.toml").read_text())["usage"]
    for language in LANGUAGES
]


def answered(game, kind, rounds):
    suite = load_suite(game.root)
    for number in rounds:
        trial = Trial(1, number, kind)
        source = trial.source(suite, suite.port("c"))
        for invocation in trial.module.generate(source):
            yield invocation, source.ask(invocation)


def is_said(key, text):
    patterns = (re.sub(r"\\{\w+\\}", ".*", re.escape(messages[key])) for messages in USAGE)
    return re.search("|".join(patterns), text)


def test_command_lines_meet_every_option_and_every_mistake(game):
    seen = list(answered(game, "options", range(60)))
    accepted = {name for run, outcome in seen if outcome.status == 0 for name in run.options}
    assert vocabulary.options().keys() - accepted == set()
    told = "".join(outcome.stderr.decode() for _, outcome in seen)
    mistakes = ("unknown", "no_value", "extra_value", "number", "choice", "conflict", "needs")
    mistakes += ("same_file", "two_files")
    assert [key for key in mistakes if not is_said(key, told)] == []


def test_recordings_hold_every_kind_of_line_and_many_edited_ones_play(game):
    seen = list(answered(game, "recording", range(24)))
    written = b"".join(outcome.files.get("game.rec", b"") for _, outcome in seen)
    for line in (b"skipped too_long", b"skipped not_text", b"unwritable ", b"file named ok"):
        assert b"\n" + line in written
    assert re.search(rb"\nfile \w+ unreadable\n", written)
    replays = [outcome for run, outcome in seen if "replay" in run.options]
    assert 0.3 < sum(outcome.status == 0 for outcome in replays) / len(replays) < 0.9
    told = "".join(outcome.stderr.decode() for outcome in replays)
    assert is_said("not_replay", told)
    assert is_said("bad_replay", told)


def test_saves_with_leading_zeros_and_with_offers_are_accepted(game):
    accepted = b"".join(
        data
        for run, outcome in answered(game, "saves", (0, 4, 8))
        for name, data in run.given.items()
        if f"{name}: ok\n".encode() in outcome.stdout
    )
    assert re.search(rb"\n(explored|empire\.\d\.war)=(\d,)*0+[01]\b", accepted)
    assert re.search(rb"\noffers=\d:0:\d", accepted)


@pytest.mark.parametrize("turn", range(len(LANGUAGES)))
def test_many_lines_end_on_the_margin_in_every_language(game, turn):
    ((run, outcome),) = answered(game, "wrapping", [turn])
    assert (run.options["lang"], outcome.status) == (LANGUAGES[turn], 0)
    lines = re.sub("\x1b.*?m", "", outcome.stdout.decode()).split("\n")
    assert len({line for line in lines if len(line) == 60}) >= 10
