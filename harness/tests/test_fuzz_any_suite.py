"""`conform fuzz` on suites that have no extension."""

import json
import shlex
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conform.fuzz.mutation import mutants
from conform.fuzz.shrink import Shrinker
from conform.fuzz.source import Source
from conform.fuzz.tokens import tokens_of
from conform.invocation import Invocation

DOUBLES = """exec awk '{ print $2 * 2 }' "$@" """
WRONG_FROM_37 = """exec awk '{ print $2 * 2 + ($2 >= 37) }' "$@" """
COUNTS = "sh -c 'seq -f \"n %g\" $0 $(($0 + 30))'"


def follow(suite, done, label):
    line = next(line for line in done.stdout.split("\n") if line.startswith(f"{label}:"))
    return suite.conform(*shlex.split(line)[2:])


@pytest.fixture
def pair(suite):
    """Two ports that agree on the one case."""
    suite.port("good", DOUBLES)
    suite.port("bad", WRONG_FROM_37)
    suite.case("one/hello", "demo < hello.in", out="2\n4\n", **{"in": "n 1\nn 2\n"})
    return suite


@pytest.fixture
def lying(pair):
    """The same, with a test that lies elsewhere and is passed as a file, and no reference."""
    pair.settings = {"inputs": '[{ glob = "tests/*.txt" }]'}
    pair.write("tests/small.txt", "n 1\nn 2\n")
    return pair


def test_a_generator_needs_no_python_and_its_finding_is_a_case(pair):
    done = pair.conform("fuzz", "--generator", COUNTS, "--seed=3", "--rounds=9", "-j1")
    assert done.returncode == 1, done.stderr
    assert "shrunk from 31 lines to 1 line" in done.stdout
    case = pair.root / "fuzz-findings/one/fuzz/generated-3-4-bad.cmd"
    assert case.with_suffix(".in").read_text() == "n 37\n"
    assert case.with_suffix(".out").read_text() == "74\n"
    assert "+75" in follow(pair, done, "locate").stdout
    assert "generated-3-4 on bad" in follow(pair, done, "repeat").stdout


@pytest.mark.parametrize("source", [["--generator", COUNTS], []])
def test_tests_that_lie_elsewhere_get_their_input_as_a_file(lying, source):
    lying.port("bad", f"{WRONG_FROM_37} < /dev/null")
    done = lying.conform("fuzz", *source, "--seed=9", "--rounds=300")
    assert done.returncode == 1, done.stderr
    assert "$ program small.txt\n" in done.stdout
    (found,) = lying.root.glob("fuzz-findings/*/fuzz/*")
    assert (found.suffix, found.read_text().split()[1:]) == (".txt", ["37"])
    assert "+75" in follow(lying, done, "locate").stdout
    assert (lying.root / "tests/small.txt").read_text() == "n 1\nn 2\n"


def test_the_suite_may_name_the_generator_and_the_arguments(pair):
    pair.write("numbers", "n 50\n")
    pair.settings["fuzz"] = '{ generator = ["sh", "-c", "cat numbers"], arguments = ["{input}"] }'
    done = pair.conform("fuzz", "--rounds=1")
    assert "$ demo input\n  n 37\n" in done.stdout


def test_rules_hold_for_fresh_input_and_are_counted(pair):
    pair.port("bad", f"echo chatter >&2; {DOUBLES}")
    pair.settings["rules"] = '[{ ignore = ["stderr"] }]'
    done = pair.conform("fuzz", "--rounds=3", "--json=r.json")
    assert done.returncode == 0
    assert "Loosened by the suite's rules: stderr ignored." in done.stdout
    assert "stderr ignored" in json.dumps(json.loads((pair.root / "r.json").read_text())["entries"])


def test_a_case_that_a_port_is_known_to_fail_is_not_mutated_for_it(pair):
    pair.port("bad", "echo wrong", row='known_failures = "known"')
    pair.write("known", "one/hello\n")
    done = pair.conform("fuzz", "--rounds=3")
    assert (done.returncode, done.stderr) == (2, "conform: no input was compared on bad\n")
    assert "No difference" not in done.stdout


def test_input_that_the_reference_does_not_finish_is_not_counted_as_agreement(pair):
    pair.settings["max_output"] = "1000"
    for name in ("good", "bad"):
        pair.port(name, 'read n; [ "$n" = 1 ] && exec yes; exit $n')
    done = pair.conform("fuzz", "--generator=echo", "--seed=0", "--rounds=3")
    assert done.returncode == 0
    assert "Inputs: 2 generated.\ngood refused 1 of the generated inputs.\n" in done.stdout
    assert "Not compared, since good did not finish: 1 more generated input." in done.stdout
    assert pair.conform("fuzz", "--generator=echo", "--seed=1", "--rounds=1").returncode == 2


def test_no_port_is_said_to_agree_with_a_reference_that_crashes(pair):
    pair.port("good", "kill -9 $$")
    done = pair.conform("fuzz", "--generator=echo", "--rounds=1")
    assert done.returncode == 1
    assert "FAILED: good" in done.stdout
    assert "No difference" not in done.stdout


def test_reports(pair):
    pair.port("same", DOUBLES)
    summary = pair.root / "summary.md"
    reports = ("--junit=r.xml", "--html=r.html", "--github")
    arguments = ("fuzz", "--generator", COUNTS, "--seed=9", "--rounds=1", *reports)
    done = pair.conform(*arguments, env={"GITHUB_STEP_SUMMARY": str(summary)})
    assert done.returncode == 1
    assert "::error file=fuzz-findings/one/fuzz/generated-9-0-bad.cmd" in done.stdout
    tests = ElementTree.parse(pair.root / "r.xml").findall(".//testcase")
    assert sorted(test.find("failure") is None for test in tests) == [False, True]
    assert "n 37" in (pair.root / "r.html").read_text()
    assert "generated-9-0" in summary.read_text().replace("\\", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no case has an input to mutate"),
        (["--generator=./absent"], "the generator `./absent 5` failed"),
        (["--generator=sh -c 'echo why >&2; exit 3'"], "exit status 3\nconform: | why"),
        (["--generator="], "is empty"),
        (["--kind=generated"], "needs --generator"),
        (["--arguments=x"], "goes with --generator"),
    ],
)
def test_it_says_what_it_lacks(suite, arguments, message):
    suite.port("other", "true")
    done = suite.conform("fuzz", "--seed=5", "--rounds=1", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


def is_balanced(text):
    kept = bytes(byte for byte in text if byte in b"(){}[]")
    while (shorter := kept.replace(b"()", b"").replace(b"{}", b"").replace(b"[]", b"")) != kept:
        kept = shorter
    return not kept


@pytest.mark.parametrize(
    "text",
    [
        b"".join(b"f%d() {\n  if (x) {\n    say(%d %% 2);\n  }\n}\n" % (n, n) for n in range(30)),
        json.dumps({"a": [{"b": [n, {"c": "x" * 99}]} for n in range(40)]}).encode(),
    ],
)
def test_nested_text_is_shrunk_through_its_brackets(text):
    def differs(invocation):
        return is_balanced(invocation.stdin) and b"17" in tokens_of(
            invocation.stdin.replace(b" ", b"")
        )

    assert Shrinker(Invocation((), text), differs, None, 1000).finish().stdin.strip() == b"17"


@given(st.binary(min_size=1), st.binary(), st.integers())
def test_any_bytes_can_be_mutated_and_a_seed_repeats_it(text, other, seed):
    assert b"".join(tokens_of(text)) == text
    originals = [Invocation(("--out=a1", "-n5"), text), Invocation(("--out=a1", "7"), other)]
    (one,), (again,) = (mutants(Source(None, None, Random(seed), 0), originals) for _ in range(2))
    assert one == again
    assert one.arguments[0] == "--out=a1"


@pytest.mark.parametrize("text", [b"x", b"1", b"\n", b'("', b'(1) "a', b"// only this"])
def test_tiny_inputs_give_many_mutants(text):
    originals = [Invocation((), text), Invocation((), b'b" 2 )')]
    sources = (Source(None, None, Random(seed), 0) for seed in range(300))
    assert len({next(mutants(source, originals)).stdin for source in sources}) > 50
