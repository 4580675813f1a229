import signal

import pytest

pytest.register_assert_rewrite("launchers")

from launchers import Launcher, selected_ports  # noqa: E402


@pytest.fixture(params=selected_ports())
def port(request, tmp_path):
    """Each selected port in turn, running in the test's folder."""
    return Launcher(request.param, tmp_path)


@pytest.fixture
def reference(tmp_path_factory):
    """The C port, running in a folder of its own."""
    return Launcher("c", tmp_path_factory.mktemp("reference"))


@pytest.fixture
def interruptible():
    """A background job ignores Ctrl-C, and the ports would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
