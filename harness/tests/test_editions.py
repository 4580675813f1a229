"""Each port is held to the cases of its editions, and the run says what it left out."""

import json
import shlex

import pytest

from conform.selection import Selection, make_plan
from conform.suite import load_suite
from scratch import CHECKOUT, GOOD


@pytest.fixture
def editions(suite):
    """Editions 1, 2 and 5, with one case for each and one for the newest."""
    suite.settings["extension"] = '"conform_cosmos.editions"'
    for name in ("2", "5", "newest"):
        suite.case(f"one/of-{name}", f"# edition: {name}\ndemo {name}", out=f"hello {name}\n")
    for number in (2, 5):
        suite.write(f"data/editions/{number}.toml", "base = 1\n")
    suite.port("own", GOOD, 'extra.edition = "newest"')
    suite.port("outside", GOOD)
    suite.port("second", GOOD, "extra.edition = 2")
    return suite


def held(suite, **selection):
    suite.save()
    plan = make_plan(load_suite(suite.root), Selection(**selection))
    return " ".join(case.id.removeprefix("one/") for case, _ in plan.pairs)


@pytest.mark.parametrize(
    ("port", "edition", "cases"),
    [
        ("good", None, "hello of-2 of-5 of-newest"),
        ("own", None, "hello of-2 of-5 of-newest"),
        ("outside", None, "hello"),
        ("second", None, "hello of-2"),
        ("own", "1", "hello"),
        ("outside", "2", "hello of-2"),
        ("outside", "5", "hello of-2 of-5 of-newest"),
        ("outside", "newest", "hello of-2 of-5 of-newest"),
    ],
)
def test_cases_of_a_port(editions, port, edition, cases):
    assert held(editions, ports=[port], extension_options={"edition": edition}) == cases


def test_newest_cases_stay_out_of_edition_1_while_it_is_the_only_one(suite):
    suite.settings["extension"] = '"conform_cosmos.editions"'
    suite.case("one/help", "# edition: newest\ndemo --help", out="")
    assert held(suite, cmd="true") == "hello"
    assert held(suite, cmd="true", extension_options={"edition": "1"}) == "hello"
    assert held(suite) == "hello help"


def test_run_says_what_it_left_out_and_repeats_with_the_edition(editions):
    editions.port("outside", 'echo "hello world"')
    done = editions.conform("run", "--cmd", "bin/outside", "--junit=r.xml")
    assert done.returncode == 0
    for report in (done.stdout, (editions.root / "r.xml").read_text()):
        assert "cmd: cases left out: 3 (not in edition 1;" in report
    failed = editions.conform("run", "--cmd", "bin/outside", "--edition", "2").stdout
    repeat = next(line for line in failed.split("\n") if line.startswith("repeat:"))
    assert editions.conform(*shlex.split(repeat)[2:]).stdout.endswith("0 passed, 1 failed\n")


def test_unknown_edition_is_refused_by_name(editions):
    done = editions.conform("run", "--edition", "3")
    assert done.returncode == 2
    assert "no edition is named '3'; there are: 1, 2, 5, newest" in done.stderr
    editions.case("one/typo", "# edition: 22\ndemo x", out="")
    assert "typo.cmd: no edition is named '22'" in editions.conform("run").stderr


def test_bless_records_every_edition_and_spares_older_ports(editions):
    editions.port("outside", 'echo "hello world"')
    newest = editions.write("golden/one/of-newest.out", "old\n")
    done = editions.conform("bless", "--reference", "bin/good")
    assert (done.returncode, newest.read_text()) == (0, "hello newest\n")


def test_our_ports_run_every_case_and_others_all_but_the_newest():
    suite = load_suite(CHECKOUT)
    assert {
        port.extra.get("edition") for port in suite.ports.values() if "guided" not in port.extra
    } == {"newest"}
    (left_out,) = make_plan(suite, Selection(cmd="true", stages=["cli"])).narrowed["cmd"]
    assert {"cli/help", "cli/version"} <= left_out.cases


def test_pins_group_the_page_and_are_no_part_of_the_description(suite):
    suite.case("one/a", "# pins: b.md#y, a.md#x\n# Pins: <b>\ndemo a", out="other\n")
    suite.case("one/b", "# pins: a.md#x\ndemo b", out="hello b\n")
    done = suite.conform("run", "--html=r.html", "--json=r.json")
    assert "\n# About one/a.\n" in done.stdout
    first = json.loads((suite.root / "r.json").read_text())["entries"][0]
    assert first["tags"] == ["b.md#y", "a.md#x", "<b>"]
    rows = [row for row in (suite.root / "r.html").read_text().split("<tr>") if "a.md#x" in row]
    assert ['href="#result-1">1/2!' in row for row in rows] == [True]
