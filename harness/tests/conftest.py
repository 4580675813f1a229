import json
import tomllib

import pytest

import drifting
from scratch import CHECKOUT, Game, Scratch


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


@pytest.fixture(scope="session")
def drifting_program(tmp_path_factory):
    return drifting.build(tmp_path_factory.mktemp("drifting"))


@pytest.fixture
def game(tmp_path, drifting_program):
    """A suite of the real game with no case yet, whose reference has no fault switched on."""
    suite = Game(tmp_path / "a game", drifting_program)
    suite.save()
    return suite
