import os

import defilade
import pytest

from .server import Server


@pytest.fixture(scope="session")
def binary():
    return os.path.join(os.environ.get("CARGO_TARGET_DIR", "target"), "debug/defilade")


@pytest.fixture
def server(binary):
    with Server(binary, "--checkpoint-interval=20ms") as server:
        yield server


@pytest.fixture
def client(server):
    with defilade.connect(server.endpoint, token="") as client:
        yield client


def pytest_terminal_summary(terminalreporter):
    """Counts the tests as tests/run reads them."""
    passed, failed, errors = (
        len(terminalreporter.stats.get(kind, ()))
        for kind in ("passed", "failed", "error")
    )
    terminalreporter.write_line(f"{passed} passed, {failed + errors} failed")
