"""Every step of the porting guide turns a case green, judged by what each case uses."""

import re
import tomllib

import pytest

from conform.cases import discover
from conform.suite import load_suite
from conform_cosmos import vocabulary
from conform_cosmos.course import place_in_guide, steps
from scratch import CHECKOUT

GUIDE = steps(CHECKOUT)
CASES = discover(load_suite(CHECKOUT))
CATALOGUES = [
    tomllib.loads(path.read_text("utf-8")) for path in (CHECKOUT / "data/messages").glob("*.toml")
]
TAUGHT_IN = {name: step.number for step in reversed(GUIDE) for name in step.names}
MESSAGES = [name for name in TAUGHT_IN if re.fullmatch(r"[a-z]+\.[a-z_]+", name)]


def prints(output, message):
    """Whether a line ends in that message, in any language and perhaps painted."""
    section, key = message.split(".")
    for catalogue in CATALOGUES:
        fixed = map(re.escape, re.split(r"\{.*?\}", catalogue[section][key]))
        if re.search(rf"(^|: |\x1b\[1m){'.+'.join(fixed)}(\x1b\[0m)?$", output, re.MULTILINE):
            return True
    return False


def needs(case):
    """The options on its command line, the commands that it echoes, and the guide's messages."""
    expected = case.expected()
    output = (expected.stdout + expected.stderr).decode("utf-8", "replace")
    commands = set(re.findall(r"^> ([^ \n]+)", output, re.MULTILINE))
    later = {words[0] for words in vocabulary.newest_command_words().values()}
    commands &= later if "--edition=2" in case.arguments else set(vocabulary.commands())
    found = commands | {message for message in MESSAGES if prints(output, message)}
    if "usage.hint" not in found:
        found |= {word.partition("=")[0] for word in case.arguments if word.startswith("--")}
    if commands and any(re.search(rb"\nfog=(?!off)", data) for data in case.given_files().values()):
        found.add("--fog")
    return found


@pytest.fixture(scope="module")
def needed():
    return {case.id: needs(case) for case in CASES}


def cases_of(step):
    return [case for case in CASES if place_in_guide(GUIDE, case)[1] is step]


def test_the_steps_are_numbered_in_order_and_leave_out_no_case():
    assert [step.number for step in GUIDE] == list(range(1, len(GUIDE) + 1))
    assert sum(len(cases_of(step)) for step in GUIDE) == len(CASES)


def test_needs_are_found(needed):
    assert needed["play/endings/science"] == {"--load", "--trace", "end", "quit", "ending.title"}
    assert "--fog" in needed["play/fog/from-the-save"]
    assert "fault.value" in needed["saves/reasons-translated"]


def test_the_guide_teaches_all_that_the_cases_need(needed):
    assert set().union(*needed.values()) - set(TAUGHT_IN) == set()


@pytest.mark.parametrize("step", GUIDE, ids=lambda step: str(step.number))
def test_a_step_turns_its_cases_green(step, needed):
    uses = {(case.id, name) for case in cases_of(step) for name in needed[case.id]}
    assert {use for use in uses if TAUGHT_IN[use[1]] > step.number} == set()
    assert any(TAUGHT_IN[name] == step.number for _, name in uses), "its cases pass without it"
