"""Runs the programs that tests/sdk/cpp.sh has built. A sanitizer's report fails them."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from ..server import Server, environment

PROGRAMS = Path(os.environ.get("CARGO_TARGET_DIR", "target"), "cpp/game/bin").absolute()
TOKENS = {
    "DEFILADE_TOKEN": "the-token-that-allows-everything",
    "DEFILADE_READ_TOKEN": "the-token-that-only-reads",
}


def run(program, *arguments, status=0, **variables):
    done = subprocess.run(
        [PROGRAMS / program, *arguments],
        env=environment(**variables),
        cwd=PROGRAMS,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == status, done.stdout
    return done.stdout.splitlines()


def cases():
    for program in ("misuse", "wrapper"):
        for case in run(program):
            yield program, case, "sidecar"
            if not case.startswith("sidecar_"):
                yield program, case, "embedded"


@pytest.fixture
def variables(binary, service):
    if service == "embedded":
        yield {"DEFILADE_ENDPOINT": "embedded:"}
    else:
        with Server(binary, variables=TOKENS) as server:
            pid = str(server.pid)
            yield {"DEFILADE_ENDPOINT": server.endpoint, "SERVER_PID": pid, **TOKENS}


@pytest.mark.parametrize(("program", "case", "service"), list(cases()))
def test_case(program, case, variables):
    assert run(program, case, **variables) == []


@pytest.mark.parametrize("service", ["sidecar", "embedded"])
def test_the_readme_in_cpp_takes_cover(variables):
    phases = run("readme_cpp", **variables)
    assert (len(phases), phases[-1]) == (60, "COVER_PHASE_COVER")


@pytest.mark.parametrize("service", ["sidecar", "embedded"])
def test_the_readme_in_c_moves(variables):
    [line] = run("readme_c", **variables)
    assert int(line.split()[2]) > 0


def test_taking_the_value_of_an_error_aborts_with_its_words():
    [line] = run("readme_cpp", status=-signal.SIGABRT, DEFILADE_ENDPOINT="no endpoint")
    assert line.startswith("defilade: ") and "no endpoint" in line


def test_the_stock_grpc_stubs_play_a_tick(server):
    address = server.endpoint.removeprefix("http://")
    assert run("stock_grpc", address) == ["tick 1 has 1 actor"]
