"""The case format and the suite's file."""

import pytest

from conform.cases import discover
from conform.errors import ConformError
from conform.execute import run_case
from conform.findings import compare
from conform.suite import load_suite


def load(suite):
    suite.save()
    loaded = load_suite(suite.root)
    return loaded, {case.id: case for case in discover(loaded)}


def headlines(suite, name):
    loaded, cases = load(suite)
    actual = run_case(loaded, loaded.port("good"), cases[name])
    return [finding.headline for finding in compare(cases[name].expected(), actual)]


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("demo", ()),
        ("demo a\r\n\r", ("a",)),
        ("""demo 'a b' "c'd" e\\ f '' --x=ä""", ("a b", "c'd", "e f", "", "--x=ä")),
        ("demo '<' x '$(y)' a#b", ("<", "x", "$(y)", "a#b")),
        ("demo a <hello.out", ("a",)),
    ],
)
def test_arguments(suite, line, arguments):
    suite.case("one/x", line)
    assert load(suite)[1]["one/x"].arguments == arguments


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("other", "must start with `demo`"),
        ("demo 'open", "quote is not closed"),
        ("demo | cat", "quote the `|`"),
        ("demo > file", "quote the `>`"),
        ("demo < absent", "input absent is missing"),
        ("demo < hello.out more", "at the end"),
        ("", "this has 0"),
        ("d\0e\0", "UTF-16"),
    ],
)
def test_bad_command(suite, line, message):
    suite.case("one/x", line)
    with pytest.raises(ConformError, match=r"x\.cmd") as caught:
        load(suite)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "name", ["x.out", "x.err", "x.status", "x.files/a", "x.given/a", "known/x.out"]
)
def test_file_with_no_case(suite, name):
    suite.write(f"golden/one/{name}", "")
    with pytest.raises(ConformError, match="belongs to no case"):
        load(suite)


def test_stage_with_no_case_and_case_with_no_stage(suite):
    suite.settings["stages"] = '["one", "two"]'
    suite.case("three/x", "demo")
    with pytest.raises(ConformError, match=r"three is in none of the stages.*\nstage two has no"):
        load(suite)


def test_case_that_was_never_blessed(suite):
    suite.case("one/x", "demo")
    with pytest.raises(ConformError, match="conform bless one/x"):
        headlines(suite, "one/x")


def test_given_folder_falls_back_along_the_dots(suite):
    suite.write("golden/one/game.given/a", "")
    suite.write("golden/one/game.bg.given/a", "")
    for name in ("game.de", "game.bg", "game.bg.color"):
        suite.case(f"one/{name}", "demo")
    given = {name: case.given.name for name, case in load(suite)[1].items() if case.given}
    assert given == {
        "one/game.de": "game.given",
        "one/game.bg": "game.bg.given",
        "one/game.bg.color": "game.bg.given",
    }


RIGHT = "cat - in/a; echo oops >&2; echo new > in/b; echo 2 >> in/a"


@pytest.mark.parametrize(
    ("more", "headline"),
    [
        ("", None),
        ("printf ' '", "standard output differs at line 3"),
        ("echo >&2", "standard error differs at line 2"),
        ("exit 0", "exit status is 0, expected 3"),
        ("touch extra", "file extra was written or changed, and should not be"),
        ("echo x > kept", "file kept was written or changed"),
        ("rm in/b", "file in/b was not written"),
        ("echo >> in/b", "file in/b differs"),
        ("rm kept", "file kept was given and has been deleted"),
    ],
)
def test_everything_observable_is_compared(suite, more, headline):
    files = {"given/in/a": "1\n", "given/kept": "", "files/in/a": "1\n2\n", "files/in/b": "new\n"}
    suite.write("golden/one/input", "0\r\n")
    suite.case("one/x", "demo < input", out="0\r\n1\n", err="oops\n", status="3\n", **files)
    suite.port("good", f"{RIGHT}\n{more}\nexit 3")
    found = headlines(suite, "one/x")
    assert [text[: len(headline or "")] for text in found] == ([headline] if headline else [])


def test_directory_is_fresh_and_input_is_empty(suite):
    suite.port("good", "ls -A; cat; touch left")
    suite.case("one/x", "demo", out="", **{"files/left": ""})
    assert headlines(suite, "one/x") == headlines(suite, "one/x") == []


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("timout", "1", "unknown key `timout`"),
        ("timeout", "0", "positive number"),
        ("stages", "[]", "must not be empty"),
        ("stages", '["../x"]', "cannot be a name"),
        ("reference", '"other"', "no row"),
        ("alarms", '["("]', "bad regular expression"),
        ("format", "2", "format 1 only"),
        ("program", "", "line 1"),
    ],
)
def test_bad_suite_file(suite, key, value, message):
    suite.settings[key] = value
    with pytest.raises(ConformError, match=message):
        load(suite)


def test_mistyped_key_in_a_row(suite):
    suite.rows["good"] += "shake.lokale.skip = 'x'"
    with pytest.raises(ConformError, match="ports: good: shake: unknown key `lokale`"):
        load(suite)
