"""`conform locate` by configuration alone."""

import pytest

from conform.locate.location import Sides
from conform.locate.settings import read_trace_settings
from conform.locate.trace import locate_in_traces, trace_of
from conform.outcome import Outcome
from conform.table import Table

STEPS = """seq 1000 | awk '{{ print "step " $1 "\\nx=" $1 + ({}) "\\ny=0" }}'"""
WAYS = [
    ('{ arguments = ["--trace", "{file}"] }', '[ "$2" != --trace ] || STEPS > "$3"'),
    ('{ env.TRACE = "1", from = "stderr" }', '[ -z "$TRACE" ] || STEPS >&2'),
]


def traced(suite, settings, writing, word="mars"):
    suite.settings["trace"] = settings
    suite.port("good", f'{writing.replace("STEPS", STEPS.format(0))}; echo "hello $1"')
    suite.port("bad", f"{writing.replace('STEPS', STEPS.format('$1 >= 812'))}; echo hello {word}")
    return suite


@pytest.mark.parametrize(("settings", "writing"), WAYS)
def test_the_step_and_the_field_are_named(suite, settings, writing):
    told = "first difference: step 812, field x\n  `x` is 812 in good and 813 in bad\n"
    done = traced(suite, settings, writing).conform("locate")
    assert (done.returncode, told in done.stdout) == (1, True)
    assert told in suite.conform("run").stdout


def test_a_trace_may_pass_the_limit_on_output_and_a_drift_that_heals_shows(suite):
    suite.settings["max_output"] = "100"
    done = traced(suite, *WAYS[0], word="world").conform("locate", "--port=bad")
    assert "step 812, field x" in done.stdout


def test_without_a_reference_a_port_that_passes_stands_in(suite):
    traced(suite, *WAYS[0]).settings.pop("reference")
    suite.rows = dict(reversed(suite.rows.items()))
    assert "812 in good and 813 in bad" in suite.conform("locate", "--port=bad").stdout


def test_a_port_with_its_own_expected_output_is_held_to_that(suite):
    suite.port("bad", "echo hello mars")
    suite.write("golden/one/hello.out@bad", "hello mars\n")
    assert suite.conform("locate", "--port=bad").returncode == 0


def test_messages_beside_a_trace_are_as_free_as_the_rules_say(suite):
    suite.settings["trace"] = '{ from = "stderr" }'
    suite.settings["rules"] = '[{ ports = "bad", ignore = "stderr" }]'
    suite.port("good", "echo x=1 >&2; echo no such word >&2")
    suite.port("bad", "echo x=$(wc -l) >&2; echo error >&2; echo giving up >&2")
    suite.write("one.txt", "\n")
    suite.write("two.txt", "\n\n")
    assert suite.conform("locate", "--input=one.txt").returncode == 0
    told = suite.conform("locate", "--input=two.txt").stdout
    assert "two.txt on bad\nfirst difference: step 1, field x" in told


def test_it_says_what_it_lacks_and_what_it_compared(suite):
    suite.port("bad", "echo hello mars")
    done = suite.conform("locate", "--port=bad")
    assert "first difference: standard output differs at line 1" in done.stdout
    assert "as [trace]" in done.stdout
    suite.port("bad", "echo hello world")
    suite.settings["trace"] = WAYS[0][0]
    assert "only the output, since neither wrote a trace" in suite.conform("locate").stdout
    suite.port("good", 'echo x=1 > "${3:-/dev/null}"; echo hello world')
    done = suite.conform("locate", "--port=bad")
    assert (done.returncode, "bad wrote no trace" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('{ arguments = ["--trace"] }', "say in one way where it goes"),
        ('{ from = "t.txt" }', "a file is named by `file`"),
        ('{ from = "stdout", step = "(" }', "bad regular expression"),
        ('{ from = "stdout", steps = "x" }', "unknown key `steps`"),
    ],
)
def test_a_mistake_in_the_table_is_named(suite, settings, message):
    suite.settings["trace"] = settings
    done = suite.conform("locate")
    assert (done.returncode, message in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("keys", "ours", "theirs", "where"),
    [
        ({}, "a=1 b=2\na=3 b=4\n", "a=1 b=2\na=3 b=5\n", "step 2, field b"),
        ({}, "step=7 a=1, b=2\n", "step=7 a=1, b=3\n", "step 7, field b"),
        ({}, "Step 7:\n  a = x y\n", "Step 7:\n  a = x z\n", "step 7, field a"),
        ({}, "a=1\nstep 1\n", "a=2\nstep 1\n", "the start, field a"),
        ({}, "step 1\na=1\na=2\n", "step 1\na=9\na=2\n", "step 1, field a"),
        ({}, "step 1\nstep 2\n", "step 1\n", "step 2"),
        ({}, "step 1\nstep 2\n", "step 1\nstep 3\n", "step 2"),
        ({}, "step 1\nleft\n", "step 1\nright\n", "step 1"),
        ({}, "step 1\na=1\nb=2\n", "\ufeffstep 1\r\nb=2\r\na=1\r\n", None),
        ({"ignore": ["ms"]}, "ms=1 a=1\nms=1 a=2\n", "ms=5 a=1\nms=5 a=3\n", "step 2, field a"),
        ({"step": r"^tick (\d+)"}, "tick 40\nv=1\n", "tick 40\nv=2\n", "step 40, field v"),
        ({"step": "^--"}, "--\nv=1\n--\nv=1\n", "--\nv=1\n--\nw=1\n", "step 2, field v"),
    ],
)
def test_traces_as_programs_write_them(keys, ours, theirs, where):
    settings = read_trace_settings(Table({"from": "stdout", **keys}, "test"))
    steps = [trace_of(settings, Outcome(text.encode())) for text in (ours, theirs)]
    found = locate_in_traces(Sides("a", "b"), settings, *steps)
    assert (found and found.where) == where
