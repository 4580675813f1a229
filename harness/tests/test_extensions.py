"""Extensions by named hooks. test_run.py has one that is found by the place of its files."""

import pytest

LEVELS = """
from conform.extensions import LeftOut

def conform_add_options(command, parser):
    if command == "run":
        parser.add_argument("--level", type=int, default=1)

def conform_narrow_cases(cases, options):
    level = options.get("level", 1)
    later = frozenset(case.id for case in cases if int(case.id[-1]) > level)
    return LeftOut(later, f"they are above level {level}")
"""
COMMAND = '''"""Say hello."""
def configure(parser): pass
def main(arguments, suite): print("hello from", suite.program); return 0
'''


def extended(suite, source):
    suite.settings["extension"] = '"plus"'
    suite.write("plus.py", source)
    return suite


@pytest.mark.parametrize("jobs", ["-j1", "-j2"])
def test_an_added_option_narrows_the_cases_and_the_report_says_so(suite, jobs):
    for path in (suite.root / "golden/one").iterdir():
        path.unlink()
    suite.case("one/level1", "demo world", out="hello world\n")
    suite.case("one/level2", "demo world", out="goodbye\n")
    done = extended(suite, LEVELS).conform("run", jobs)
    assert done.returncode == 0
    assert "they are above level 1" in done.stdout
    assert suite.conform("run", jobs, "--level=2").returncode == 1
    nothing = suite.conform("run", jobs, "--level=0")
    assert nothing.returncode == 2
    assert "no case selected; they are above level 0" in nothing.stderr


def test_listed_modules_answer_in_order_and_a_broken_one_hides_nothing(suite):
    suite.write("second.py", "def conform_summarize(): raise KeyError(7)")
    suite.write("third.py", "def conform_summarize(run): return run.plan.suite.program + '\\x1b'")
    source = "conform_plugins = ['second', 'third']\ndef conform_summarize(): return 'first'"
    done = extended(suite, source).conform("run")
    assert done.returncode == 0
    assert "first\nsecond.conform_summarize failed: KeyError: 7\ndemo\\x1b\n" in done.stdout


def test_a_command_may_replace_fuzz_but_not_run(suite):
    suite.write("greet.py", COMMAND)
    extended(suite, "def conform_commands(): return {'fuzz': 'greet', 'run': 'greet'}")
    assert suite.conform("fuzz").stdout == "hello from demo\n"
    assert "1 passed" in suite.conform("run").stdout


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def conform_sumarize(run): pass", "plus.conform_sumarize is no hook"),
        ("def conform_summarize(walk): pass", "walk"),
        ("conform_plugins = ['absent']", "cannot load the extension absent"),
        ("def broken(:", "cannot load the extension plus"),
    ],
)
def test_a_mistake_in_an_extension_is_named(suite, source, message):
    done = extended(suite, source).conform("run")
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_an_extension_adds_a_kind_of_input_and_locates(suite):
    source = """
from conform.fuzz.source import Kind
from conform.invocation import Invocation
from conform.locate.location import Location

def names(source):
    yield Invocation((source.random.choice(["Ann", "Bob"]),))

def conform_fuzz_kinds():
    return [Kind("names", names, stage="one")]

def conform_locate(duel, invocation):
    return Location(f"greeting {invocation.arguments[0]}", [duel.port.name])
"""
    suite.port("bad", "echo hello Ann")
    done = extended(suite, source).conform("fuzz", "--seed=1", "--rounds=20")
    assert done.returncode == 1
    assert "first difference: greeting Bob\n  bad\n" in done.stdout
    assert "first difference: greeting world" in suite.conform("run").stdout
