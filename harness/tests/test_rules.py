"""What a suite allows to differ passes, and nothing else does."""

import re

import pytest

from conform.errors import ConformError
from conform.outcome import Fault, Outcome
from conform.rules import compare_outcomes
from conform.selection import Selection, make_plan
from conform.suite import load_suite

GLUE = """
def contains(expected, actual):
    return expected in actual or "it lacks the word"
def speaks(expected, actual):
    return bool(actual)
def parses(expected, actual):
    return int(expected) == int(actual)
def forgets(expected, actual):
    pass
"""


def with_rules(suite, *rules):
    suite.rows["good"] += "".join(f"\n[[rules]]\n{rule}" for rule in rules)
    suite.write("glue.py", GLUE)
    suite.save()
    return load_suite(suite.root)


def out(text, **more):
    return Outcome(text.encode(), **more)


@pytest.mark.parametrize(
    ("rule", "expected", "allowed", "refused", "complaint"),
    [
        ('ignore = "stderr"', out("a"), out("a", stderr=b"x"), out("b"), "standard output"),
        ('ignore = "status"', out(""), out("", status=3), out("", fault=Fault.SIGNAL), "signal"),
        (
            'ignore = "files/*.log"',
            out(""),
            out("", files={"a.log": b""}),
            out("", files={"b": b""}),
            "file b",
        ),
        ("any_failure = true", out("", status=1), out("", status=2), out(""), "status is 0"),
        ("mask = '\\d+ ms'", out("in 1 ms"), out("in 22 ms"), out("in "), "differs"),
        ("mask = ' +$'\nreplace = ''", out("a\nb"), out("a  \nb "), out(" a\nb"), "differs"),
        (
            "mask = '\\d'\nparts = 'stderr'",
            out("1", stderr=b"1"),
            out("1", stderr=b"2"),
            out("2", stderr=b"1"),
            "output",
        ),
        (
            'mask = "{folder}"',
            out("{folder}/a"),
            out("/x[/a", folder="/x["),
            out("/y/a", folder="/x"),
            "differs",
        ),
        ("unordered = true", out("a\nb\nb\n"), out("b\na\nb\n"), out("a\na\nb\n"), "any order"),
        (
            "json = true",
            out('{"a":1,"b":[]} 2'),
            out('{"b":[],\n"a":1.0}\n2'),
            out('{"a":true,"b":[]} 2'),
            "value 1 at $.a",
        ),
        (
            "json = true",
            out("9007199254740993"),
            out("9007199254740993.0"),
            out("9007199254740992"),
            "expected 9",
        ),
        ("json = true", out("[NaN]"), out("[ NaN ]"), out("[NaN] 1"), "2 values, expected 1"),
        ("json = true", out('{"a":1}'), out('{"\\u0061":1}'), out('{"a":2,"a":1}'), "key twice"),
        ("json = true", out("{}"), out("{ }"), out("{} x"), "it is not JSON"),
        (
            "json = true\ntolerance = 1e-3",
            out("[1000,0]"),
            out("[1000.9,1e-4]"),
            out("[1002,0]"),
            "$[0]",
        ),
        ("json = true\ntolerance = 0.5", out("1"), out("1.1"), out("Infinity"), "got Infinity"),
        ('compare = "glue:contains"', out("b"), out("abc"), out("ac"), "it lacks the word"),
        ('compare = "glue:speaks"', out(""), out("x"), out(""), "glue:speaks rejects it"),
        ('compare = "glue.py:parses"', out("7"), out("07"), out("x"), "ValueError"),
        (
            'compare = ["diff", "-i", "{expected}", "{actual}"]',
            out("a"),
            out("A"),
            out("b"),
            "diff rejects",
        ),
    ],
)
def test_rule(suite, rule, expected, allowed, refused, complaint):
    loaded = with_rules(suite, rule)
    assert compare_outcomes(loaded, None, expected, allowed) == []
    assert complaint in compare_outcomes(loaded, None, expected, refused)[0].headline


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('cases = "one/gone"\njson = true', "rules 1: 'one/gone' names no case"),
        ('ports = "gone"\njson = true', "no row [ports.gone]"),
        ('cases = "one"', "allows nothing"),
        ("cases = []\njson = true", "must not be empty"),
        ('ignore = "stdin"', "not 'stdin'"),
        ('mask = "("', "bad mask"),
        ("tolerance = 1", "does nothing without `json = true`"),
        ('skip = "all of it"', "no case selected but those that are skipped: all of it"),
    ],
)
def test_bad_rule(suite, rule, message):
    with pytest.raises(ConformError, match=re.escape(message)):
        make_plan(with_rules(suite, rule), Selection())


def test_comparator_must_answer(suite):
    with pytest.raises(ConformError, match="must return True, False or a reason"):
        compare_outcomes(with_rules(suite, 'compare = "glue:forgets"'), None, out(""), out(""))


def test_rules_reach_only_their_cases_and_ports_and_are_counted(suite):
    for name in ("loose", "strict", "absent"):
        suite.port(name, 'echo "hello $1"; echo noise >&2')
    suite.case("one/deep/x", "demo x", out="hello x\n")
    with_rules(
        suite,
        'cases = "golden/one/deep/x.cmd"\nports = "loose"\nignore = "stderr"\nreason = "chatty"',
        'ports = "absent"\nskip = "not written yet"',
    )
    done = suite.conform("run", "-v", "--junit=r.xml")
    assert re.search(r"^loose +1/2!", done.stdout, re.MULTILINE)
    assert re.search(r"^strict +0/2!", done.stdout, re.MULTILINE)
    for report in (done.stdout, (suite.root / "r.xml").read_text()):
        assert "stderr ignored (chatty)" in report
        assert "not written yet" in report


def test_mask_that_matches_nothing_fails_a_whole_run(suite):
    with_rules(suite, 'mask = ["world", "moon"]', 'mask = "sun"\noptional = true')
    done = suite.conform("run")
    assert (done.returncode, re.findall(r"'(\w+)' matches nothing", done.stderr)) == (2, ["moon"])
    assert suite.conform("run", "one/hello").returncode == 0


def test_run_in_which_every_case_skips_itself(suite):
    suite.port("good", "exit 77")
    with_rules(suite, "skip_status = 77")
    done = suite.conform("run")
    assert (done.returncode, "every case was skipped" in done.stderr) == (2, True)


def test_own_file_of_no_port(suite):
    suite.write("golden/one/hello.out@gone", "")
    assert "belongs to no port" in suite.conform("run").stderr


def test_bless_respects_the_rules(suite):
    suite.port("good", 'echo "$1 $PWD pid $$"; echo $$ >&2; exit 2')
    suite.case("one/kept", "demo kept", out="kept {folder} pid 0\n", status="1\n")
    suite.case("one/own", "demo own", out="shared\n", status="1\n", **{"out@good": ""})
    suite.case("one/skipped", "demo", out="old\n")
    loose = "mask = ['{folder}', 'pid \\d+']\nignore = 'stderr'\nany_failure = true"
    with_rules(suite, loose, 'cases = "*/skip*"\nskip = "later"')
    before = suite.golden()
    assert suite.conform("bless").returncode == 0
    changed = {
        name: re.sub(rb"pid \d+", b"pid N", data)
        for name, data in suite.golden().items()
        if before.get(name) != data
    }
    assert changed == {
        "one/hello.out": b"world {folder} pid N\n",
        "one/hello.status": b"2\n",
        "one/own.out@good": b"own {folder} pid N\n",
    }
    assert suite.conform("run").returncode == 0
    assert "Nothing to bless" in suite.conform("bless").stdout
