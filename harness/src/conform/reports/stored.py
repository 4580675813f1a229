"""A report as JSON, which loses nothing: what `--json` writes and `conform merge` reads."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from conform.errors import ConformError
from conform.reports.model import Entry, Report
from conform.results import Verdict, finding_from

_FORMAT = 1


def render_json(report: Report) -> str:
    return json.dumps({"format": _FORMAT, **asdict(report)}) + "\n"


def read_report(path: Path) -> Report:
    try:
        plain = json.loads(path.read_bytes())
        if plain.pop("format") != _FORMAT:
            raise ConformError(f"{path}: this conform reads results of format {_FORMAT} only")
        return Report(**{**plain, "entries": [_entry_from(each) for each in plain["entries"]]})
    except OSError as error:
        raise ConformError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ConformError(f"{path} is not a whole file of results, as --json writes") from None


def _entry_from(plain: dict[str, Any]) -> Entry:
    typed = {
        "verdict": Verdict(plain["verdict"]),
        "findings": [finding_from(finding) for finding in plain["findings"]],
        "sides": plain["sides"] and tuple(plain["sides"]),
    }
    return Entry(**{**plain, **typed})
