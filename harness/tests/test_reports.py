"""Every report says all that happened, and in each a port's output stays text."""

import io
import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from conform.findings import Finding, compare
from conform.outcome import Outcome
from conform.reports import github, terminal
from conform.reports.groups import group_failures
from conform.reports.html import render_page
from conform.reports.junit import render_junit
from conform.reports.model import Entry, Report
from conform.reports.summary import render_summary
from conform.results import Verdict
from scratch import python

MARKUP = "<script>alert(1)</script><img src=x>]]>&amp;"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.texts = set(), [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def unruly(suite):
    suite.port("bad", f"echo '{MARKUP}'; printf '\\033[2J\\000\\377 100%%\\n::error::forged\\n'")
    return suite


@pytest.mark.parametrize("jobs", [1, 2])
def test_junit(unruly, jobs):
    unruly.port("later", "echo", 'known_failures = "later.txt"')
    unruly.write("later.txt", "one")
    unruly.conform("run", "--junit", "out/report.xml", "-j", jobs)
    report = ElementTree.parse(unruly.root / "out/report.xml").find("testsuite")
    assert [report.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert f"+{MARKUP}\n" in report.find("testcase[@name='one/hello on bad']/failure").text


@pytest.mark.parametrize(
    ("flags", "name"), [((), "one/hello on good"), (("--junit-port-names",), "good")]
)
def test_a_junit_name_holds_the_case_unless_asked(suite, flags, name):
    suite.conform("run", "--junit=r.xml", *flags)
    test = ElementTree.parse(suite.root / "r.xml").find("testsuite/testcase")
    assert (test.get("classname"), test.get("name")) == ("one.hello.cmd", name)


def test_html(unruly):
    unruly.write("golden/one/<b>.cmd", "# <iframe>\ndemo x\n")
    unruly.write("golden/one/<b>.out", "hello x\n")
    unruly.conform("run", "--html", "report.html")
    page = Page((unruly.root / "report.html").read_text())
    assert not page.tags & {"script", "img", "iframe", "b", "link"}
    assert page.links == ["#result-1"]
    assert {MARKUP, "hello world", "<iframe>", "0/2!", "2/2"} <= set(page.texts)


def test_terminal(unruly):
    output = unruly.conform("run", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert r"+\x1b[2J\0\xff 100%" in output
    assert output.replace("\n", "").isprintable()


def test_github(unruly):
    lines = unruly.conform("run", env={"GITHUB_ACTIONS": "true"}).stdout.splitlines()
    token = lines[0].removeprefix("::stop-commands::")
    obeyed = lines[lines.index(f"::{token}::") + 1 :]
    (annotation,) = (line for line in obeyed if "::" in line)
    assert annotation.startswith(
        "::error file=golden/one/hello.cmd,line=1,title=one/hello on bad::"
    )
    assert "100%25%0A" in annotation


def commands_in(log):
    """The lines that GitHub's runner would take for commands, were they not suspended."""
    lines = re.split("[\r\n]", log)
    return [line for line in lines if line.lstrip().startswith("::") or "##[" in line]


@pytest.mark.parametrize("command", [["run"], ["bless", "--dry-run"], ["run", "--port=##[forged]"]])
def test_no_command_lets_outside_text_command_the_runner(suite, command):
    suite.port("good", "printf '::warning::forged\\nx ##[error]forged\\n'")
    suite.case("one/##[error]forged", "demo x", out="::warning::forged\nother\n")
    done = suite.conform(*command, env={"GITHUB_ACTIONS": "true"})
    assert "forged" in done.stdout + done.stderr
    for line in commands_in(done.stdout + done.stderr):
        assert re.fullmatch(r"::stop-commands::\w+|::\w{32}::|::error (file|title)=.*", line)
        assert "##[" not in line


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_nor_does_plain_pytest(suite, workers):
    suite.case("one/##[error]forged", "demo '##[error]x'", out="")
    suite.save()
    words = ["pytest", "-pconform.plugin", "-v", workers]
    done = python(*words, cwd=suite.root, env={"GITHUB_ACTIONS": "true"})
    assert "forged" in done.stdout
    assert commands_in(done.stdout) == []


@pytest.mark.parametrize(
    "pieces", [[":", ":a::"], ["x\r \t::a::"], ["#", "#", "[a]"], ["\u2003", "::a::"], ["###[a]"]]
)
def test_guard_sees_a_command_however_it_is_written(pieces):
    assert commands_in("".join(pieces))
    log = io.StringIO()
    guarded = github.GuardedStream(log)
    for piece in [*pieces, "\nstd::string #[test]"]:
        guarded.write(piece)
    assert commands_in(log.getvalue()) == []
    assert log.getvalue().endswith("\nstd::string #[test]")


@pytest.mark.parametrize(
    ("words", "setting", "reason"),
    [
        (["run", "--port", "nobody"], {}, "no port is named 'nobody'"),
        (["run", "-j", "many"], {}, "'many' is not a whole number"),
        (["shake", "--\x1b<b>"], {}, r"unrecognized arguments: --\x1b<b>"),
        (["fuzz"], {"timeout": "["}, "conform.toml"),
    ],
)
def test_refusal_is_reported_everywhere(suite, tmp_path, words, setting, reason):
    suite.settings |= setting
    env = {"HOME": str(tmp_path), "GITHUB_STEP_SUMMARY": str(tmp_path / "r.md")}
    reports = ["--junit=~/r.xml", "--html=~/r.html", "--json=~/r.json", "--github"]
    done = suite.conform(*words, *reports, env=env)
    assert done.returncode == 2
    assert reason in done.stderr
    assert done.stdout.startswith("::error title=")
    report = ElementTree.parse(tmp_path / "r.xml").find("testsuite")
    assert (report.get("tests"), report.get("errors")) == ("1", "1")
    assert reason in report.find("testcase/error").text
    assert reason in "".join(Page((tmp_path / "r.html").read_text()).texts)
    assert reason in (tmp_path / "r.md").read_text()
    assert json.loads((tmp_path / "r.json").read_text())["refusal"]


def test_killed_run_leaves_no_earlier_report(suite):
    suite.conform("run", "--junit=r.xml")
    suite.port("good", "kill -KILL $PPID")
    assert suite.conform("run", "--junit=r.xml").returncode != 0
    assert ElementTree.parse(suite.root / "r.xml").find("testsuite").get("errors") == "1"


def test_report_never_overwrites_an_input(suite):
    listed = suite.write("listed", "one\n")
    done = suite.conform("run", "--known-failures=listed", "--html", "./listed")
    assert (done.returncode, listed.read_text()) == (2, "one\n")


def failed(case, expected, actual, **more):
    findings = compare(Outcome(expected.encode()), Outcome(actual.encode()))
    return Entry(case, "bad", "s", Verdict.FAILED, findings, **more)


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        (lambda text: text.replace("sum", "total"), "`total` in place of `sum`"),
        (lambda text: text.replace("\n", "\r\n"), r"an extra `\r`"),
        (lambda text: text.replace(" units", ".0 units"), "an extra `.0`"),
        (lambda text: text[:-1], "the last newline is missing"),
        (lambda text: f"{text}at byte {len(text)}\n", "an extra line `at byte N`"),
        (lambda text: "", "it ends early"),
        (lambda text: "unimplemented\n", "`unimplemented` in place of a whole line"),
    ],
)
def test_same_difference_in_other_surroundings_is_one_group(change, difference):
    texts = ["sum 1 units\n", "first\nthe sum is 22 units\n"]
    entries = [failed(f"s/{at}", text, change(text)) for at, text in enumerate(texts)]
    same, other = group_failures([*entries, failed("s/other", "sum 1\n", "sum 2\n")])
    assert same.difference == f"standard output differs: {difference}"
    assert (same.entries, other.first.case) == (entries, "s/other")


def test_tests_where_they_lie_are_grouped_by_value_and_annotated_at_their_line(suite):
    suite.port("good", 'tail -n1 "$1"')
    reader = "def read(path):\n    yield {'stdout': path.read_text()[:9], 'line': 2}\n"
    suite.write("glue.py", reader)
    suite.write("t/a.x", '{"a":1}  \n{ "a": null }')
    suite.write("t/b.x", '{"b":[1]}\n{"b":[null]}')
    suite.rows["good"] += (
        '[[inputs]]\nglob = "t/*.x"\ncommand = "demo {input}"\nreader = "glue:read"\n'
    )
    suite.rows["good"] += "[[rules]]\njson = true"
    suite.settings = {"program": '"demo"'}
    done = suite.conform(
        "run", "--github", "a", "b", env={"GITHUB_WORKSPACE": str(suite.root.parent)}
    )
    first, second = (line for line in done.stdout.split("\n") if line.startswith("::error"))
    assert first.startswith("::error file=a suite/t/a.x,line=2,title=a/2 on good::")
    assert first.endswith("same difference in 1 more")
    assert second.startswith("::error file=a suite/t/b.x,line=2,")


def every_view(report):
    text = [*terminal.failure_lines(report), *terminal.table_lines(report), *report.closing_lines()]
    return ["\n".join(text), render_page(report), render_junit(report), render_summary(report)]


def test_hundreds_of_failures_are_grouped_and_all_named():
    entries = [failed(f"s/alike-{n:03}", f"sum {n}\n", f"total {n}\n") for n in range(300)]
    entries += [failed(f"s/own-{n:03}", f"is {n}\n", f"is {n + 1}\n") for n in range(250)]
    report = Report("run", "demo", entries)
    views = every_view(report)
    for view in views:
        assert set(re.findall(r"s/\w+-\d+", view)) == {entry.case for entry in entries}
    assert views[0].count("+total") == 1
    assert "same difference in 299 more" in views[0]
    titles = [re.search("title=s/([a-z]+)", line)[1] for line in github.annotations(report)]
    assert titles == ["alike"] + ["own"] * 9


def test_every_view_counts_what_was_loosened_or_skipped():
    entries = [Entry(f"s/{n}", "p", "s", Verdict.PASSED, loosened=["mask"]) for n in range(3)]
    entries.append(Entry("s/x", "p", "s", Verdict.SKIPPED, [Finding("too slow")]))
    for view in every_view(Report("run", "demo", entries)):
        assert "Loosened: 3 (mask: 3)" in view
        assert "Skipped: 1 (too slow: 1)" in view


@pytest.mark.parametrize(("columns", "ports"), [(80, 3), (80, 20), (40, 6)])
def test_table_of_28_stages_fits_the_terminal(monkeypatch, columns, ports):
    monkeypatch.setenv("COLUMNS", str(columns))
    entries = [
        Entry("c", f"port-{port}", f"stage_number_{stage}", Verdict.PASSED)
        for stage in range(28)
        for port in range(ports)
    ]
    lines = terminal.table_lines(Report("run", "demo", entries))
    assert max(map(len, lines)) <= columns
    assert "".join(lines).count("1/1") == 28 * ports


def test_step_summary_keeps_text_as_text():
    name = "`` <b>x</b> | [a](b) ![c](d)"
    entry = failed(name, "```\n````\n<b>\n", f"```\n````\n{MARKUP}\n")
    report = Report("run", name, [entry, Entry("c", name, name, Verdict.PASSED)], [name])
    page = Page(MarkdownIt().enable("table").render(render_summary(report)))
    assert not page.tags & {"script", "img", "b", "a"}
    assert page.texts.count(name) == 2
    assert MARKUP in "".join(page.texts)
