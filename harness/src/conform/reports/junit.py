"""A report as JUnit XML: one test for each case and port."""

import re
import socket
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, tostring

from conform.errors import UNABLE
from conform.reports.model import Entry, Report
from conform.results import Verdict
from conform.visible import printable, visible

_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SKIP_TYPES = {
    Verdict.KNOWN_FAILURE: "pytest.xfail",
    Verdict.SKIPPED: "pytest.skip",
    Verdict.NOT_RUN: "pytest.skip",
}


def render_junit(report: Report, *, port_names: bool = False) -> str:
    """The document, in the dialect that pytest writes, which CI services know best."""
    by_port = port_names and report.command == "run"
    tests = [_test(entry, by_port=by_port) for entry in report.entries]
    if report.refusal or (report.exit_status == UNABLE and not report.failures):
        tests.append(_refusal(report))
    root = Element("testsuites", name=report.title)
    suite = SubElement(
        root,
        "testsuite",
        name=visible(report.suite) or "conform",
        errors=_count(tests, "error"),
        failures=_count(tests, "failure"),
        skipped=_count(tests, "skipped"),
        tests=str(len(tests)),
        time=f"{sum(entry.seconds for entry in report.entries):.3f}",
        timestamp=datetime.now(UTC).isoformat(),
        hostname=socket.gethostname(),
    )
    if report.entries:
        suite.append(_properties([("note", line) for line in _remarks(report)]))
    suite.extend(tests)
    xml = _NOT_IN_XML.sub(lambda found: visible(found[0]), tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>{xml}\n'


def _remarks(report: Report) -> list[str]:
    return [*report.note_lines, *report.closing_lines()]


def _test(entry: Entry, *, by_port: bool) -> Element:
    suffix = ".cmd" if entry.file.endswith(".cmd") else ""
    dotted = visible(entry.case).replace("/", ".") + suffix
    name = visible(entry.port) if by_port and suffix else entry.title
    test = Element("testcase", classname=dotted, name=name, time=f"{entry.seconds:.3f}")
    if entry.loosened:
        test.append(_properties([("loosened", visible(rule)) for rule in entry.loosened]))
    if entry.verdict.bad:
        label = f"{entry.heading}: " if entry.label else ""
        message = f"{label}{entry.title}: {entry.headline}"
        SubElement(test, "failure", message=message).text = f"{message}\n{entry.text()}"
    elif kind := _SKIP_TYPES.get(entry.verdict):
        reason = f"{entry.verdict}: {entry.headline}" if entry.findings else str(entry.verdict)
        SubElement(test, "skipped", type=kind, message=reason)
    return test


def _refusal(report: Report) -> Element:
    """A test in error, since a reader takes a report with no bad test for a pass."""
    why = printable(report.refusal) or "it stopped before every case had run"
    test = Element("testcase", classname="conform", name=f"conform {report.command}", time="0.000")
    SubElement(test, "error", message=why.partition("\n")[0]).text = why
    return test


def _properties(pairs: list[tuple[str, str]]) -> Element:
    properties = Element("properties")
    properties.extend([Element("property", name=name, value=value) for name, value in pairs])
    return properties


def _count(tests: list[Element], tag: str) -> str:
    return str(sum(test.find(tag) is not None for test in tests))
