import itertools
import os
import tempfile
from pathlib import Path

import pytest

from tests.sdk.conftest import pytest_terminal_summary  # noqa: F401

from . import cluster
from . import demo as demos
from . import valkey as valkeys
from .processes import ROOT

NUMBERS = itertools.count(1)


@pytest.fixture(scope="session")
def binary():
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    return target.resolve() / "debug/defilade"


@pytest.fixture(scope="session", autouse=True)
def early_demo(request):
    """The bots need a while to do all that the panels show, so they fight during the other tests."""
    if any("demo" in test.fixturenames for test in request.session.items):
        request.getfixturevalue("started_demo")


@pytest.fixture(scope="session")
def started_demo(binary, tmp_path_factory):
    with demos.start(binary, tmp_path_factory.mktemp("demo")) as demo:
        yield demo


@pytest.fixture(scope="session")
def demo(started_demo):
    started_demo.wait_for_scrape()
    return started_demo


@pytest.fixture(scope="session")
def kubeconfig():
    with tempfile.TemporaryDirectory() as folder, cluster.start(Path(folder)) as path:
        yield path


@pytest.fixture
def namespace(kubeconfig):
    namespace = cluster.Namespace(kubeconfig, f"games-{next(NUMBERS)}")
    namespace.create()
    return namespace


@pytest.fixture(params=["server-side", "client-side"])
def release(request, namespace):
    """A namespace for each of Helm's ways to apply."""
    namespace.is_server_side = request.param == "server-side"
    return namespace


@pytest.fixture
def node():
    """Not under `tmp_path`, which is too long for a Unix socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def valkey(tmp_path_factory):
    with valkeys.start(tmp_path_factory.mktemp("valkey")) as valkey:
        yield valkey
