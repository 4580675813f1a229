"""In every report, a port's output stays text."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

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
