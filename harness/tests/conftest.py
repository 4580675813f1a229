import json
import tomllib

import pytest

from scratch import CHECKOUT, Scratch


@pytest.fixture
def suite(tmp_path):
    return Scratch(tmp_path / "a suite")


@pytest.fixture(scope="session")
def project():
    return tomllib.loads((CHECKOUT / "conform.toml").read_text())


@pytest.fixture
def alarmed(suite, project):
    """A suite with the project's own patterns for sanitizer and Valgrind reports."""
    suite.settings["alarms"] = json.dumps(project["alarms"])
    return suite
