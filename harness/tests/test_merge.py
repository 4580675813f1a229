"""`conform merge`: the shards' results make the report of one whole run, or a refusal."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from conform.errors import ConformError
from conform.reports.merging import merge
from conform.reports.model import Entry, Report
from conform.results import Verdict
from scratch import GOOD, python


def part(shard, *cases, port="p", **more):
    entries = [Entry(case, port, "s", Verdict.PASSED) for case in cases]
    return Report("run", "demo", entries, shard=shard, ports=[port], **more)


def test_shards_give_the_report_of_the_whole_run(suite, tmp_path):
    suite.settings["stages"] = '["two", "one"]'
    suite.case("two/moon", "demo moon", out="hello moon\n")
    suite.port("half", f'[ "$1" = moon ] && set -- mars\n{GOOD}')
    whole = suite.conform("run")
    for number in (1, 2):
        suite.conform("run", f"--shard={number}/2", "--json", tmp_path / f"parts/{number}/r.json")
    merged = python("conform", "merge", "parts", "--junit=all.xml", cwd=tmp_path)
    assert (merged.returncode, merged.stdout) == (1, whole.stdout)
    report = ElementTree.parse(tmp_path / "all.xml").find("testsuite")
    assert (report.get("tests"), report.get("failures")) == ("4", "1")
    short = python("conform", "merge", "parts/2/r.json", cwd=tmp_path)
    assert short.returncode == 2
    assert "missing shards: 1/2" in short.stderr


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ([part("1/3", "a"), part("3/3", "c")], "missing shards: 2/3"),
        ([part("1/2", "a"), part("2/3", "b")], "missing shards: 2/2"),
        ([part("1/2", "a"), part("2/2", "b", port="q")], "missing shards: 2/2 (of p)"),
        ([part(None, "a"), part(None, "a")], "a on p is in both 0 and 1"),
        ([part(None, "a"), Report("run", "", refusal="no port")], "1: no port"),
    ],
)
def test_never_green_with_a_part_amiss(parts, reason):
    merged = merge({str(number): each for number, each in enumerate(parts)})
    assert merged.exit_status == 2
    assert reason in merged.refusal


def test_one_job_for_each_port():
    merged = merge(
        {
            "p": part(None, "a", left_out=["q", "r"]),
            "q": part(None, "a", port="q", left_out=["p", "r"]),
        }
    )
    assert (merged.exit_status, merged.note_lines) == (0, ["Left out, so not checked: r"])


def test_equal_counts_of_two_shards_are_both_kept():
    parts = {k: replace(part(k, "a", notes=["Inputs: 5"]), command="fuzz") for k in ("1/2", "2/2")}
    merged = merge(parts)
    assert merged.notes == ["shard 1/2: Inputs: 5", "shard 2/2: Inputs: 5"]
    assert merged.closing_lines() == ["2 passed, 0 failed"]


def test_other_suite_is_refused():
    with pytest.raises(ConformError, match="different suites: demo in a, other in b"):
        merge({"a": part("1/2", "a"), "b": replace(part("2/2", "b"), suite="other")})


@pytest.mark.parametrize("content", ["<testsuites/>", '{"format": 1, "entr', "[]"])
def test_other_file_is_refused(tmp_path, content):
    (tmp_path / "r").write_text(content)
    done = python("conform", "merge", "r", cwd=tmp_path)
    assert (done.returncode, "as --json writes" in done.stderr) == (2, True)
