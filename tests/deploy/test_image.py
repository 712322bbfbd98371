"""The Dockerfile, with buildah. No base image can be pulled, so a folder stands in for the builder."""

import json
import os
import re
import shutil
import tempfile
import tomllib
from contextlib import contextmanager
from pathlib import Path

import defilade
import pytest
from defilade import v1

from .checkpoints import play_until_stored
from .processes import ROOT, free_ports, get, run, running, wait_for

SCENARIO = ROOT / "tests/scenarios/core/sticky-low.yaml"
TOKEN = "the-token-for-the-image"


@pytest.fixture
def folder():
    """Not `tmp_path`, which pytest keeps: an image is large."""
    with tempfile.TemporaryDirectory() as path:
        yield Path(path)


@pytest.fixture
def buildah(folder):
    storage = (f"--root={folder}/images", f"--runroot={folder}/run")
    return ("buildah", *storage, "--storage-driver=vfs")


def build(buildah, *flags):
    run(*buildah, "build", "--isolation=chroot", "--pull-never", *flags, ROOT)


def copy(file, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, to)


def build_context(buildah, folder):
    """What .dockerignore lets through to the builder."""
    (folder / "Dockerfile").write_text("FROM scratch\nCOPY . /\n")
    build(buildah, f"--file={folder}/Dockerfile", f"--output={folder}/source")
    return folder / "source"


def container_around(binary, libraries, authority, buildah, folder):
    builder = folder / "builder"
    copy(binary, builder / "image/usr/local/bin/defilade")
    copy(authority, builder / "image/etc/ssl/certs/ca-certificates.crt")
    for library in libraries:
        copy(library, builder / "image" / library.lstrip("/"))
    (builder / "state").mkdir()
    build(buildah, f"--build-context=builder={builder}", "--tag=defilade")
    return run(*buildah, "from", "--pull-never", "localhost/defilade").strip()


@contextmanager
def serving(buildah, container, folder, *flags):
    """Runs the image's own entry point and command, and gives the endpoint and the metrics."""
    grpc, admin = free_ports(2)
    config = json.loads(run(*buildah, "inspect", container))["OCIv1"]["config"]
    with running(
        *(*buildah, "run", "--isolation=chroot", f"--env=DEFILADE_TOKEN={TOKEN}"),
        *(container, "--", *config["Entrypoint"], *config["Cmd"], *flags),
        *(f"--grpc=127.0.0.1:{grpc}", f"--admin=127.0.0.1:{admin}"),
        "--websocket=127.0.0.1:0",
        "--checkpoint-interval=50ms",
        log=folder / "container.log",
    ) as process:

        def is_ready():
            assert process.poll() is None, "the container has ended"
            return get("127.0.0.1", admin, "/readyz")[0] == 200

        try:
            wait_for("the container", is_ready)
            yield (
                f"http://127.0.0.1:{grpc}",
                lambda: get("127.0.0.1", admin, "/metrics")[1],
            )
        finally:
            # On SIGTERM buildah ends the container. SIGKILL might leave it behind.
            process.terminate()
            process.wait(20)


def check_image(binary, libraries, valkey, buildah, folder):
    container = container_around(binary, libraries, valkey.authority, buildah, folder)
    for flags in ((), (f"--store={valkey.url}",)):
        with serving(buildah, container, folder, *flags) as (endpoint, metrics):
            env = {"DEFILADE_TOKEN": TOKEN}
            assert "1 passed" in run(
                binary, "run", "--endpoint", endpoint, SCENARIO, env=env
            )
            with (
                defilade.connect(endpoint, token=TOKEN) as client,
                client.open(v1.Open()) as session,
            ):
                play_until_stored(session, metrics)

    root = Path(run(*buildah, "mount", container).strip())
    assert (root / "var/lib/defilade/store").stat().st_uid == 65532


def test_the_runtime_stage_serves_a_scenario_as_its_own_user(
    binary, valkey, buildah, folder
):
    libraries = re.findall(r"(/\S+) \(0x", run("ldd", binary))
    check_image(binary, libraries, valkey, buildah, folder)


def test_the_builder_gets_the_workspace_and_no_more(buildah, folder):
    source = build_context(buildah, folder)
    members = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["members"]
    for member in members:
        wanted, given = (
            {file.relative_to(top) for file in top.glob(f"{member}/Cargo.toml")}
            for top in (ROOT, source)
        )
        assert given == wanted != set()
    tops = {member.split("/")[0] for member in members} | {"Cargo.toml", "Cargo.lock"}
    assert {path.name for path in source.iterdir()} == tops


def test_long_the_builders_command_gives_a_static_binary(
    binary, valkey, buildah, folder
):
    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    (command,) = re.findall(r"^RUN (.*cargo build.*)$", dockerfile, re.MULTILINE)
    target = binary.parents[1]
    run(
        *("sh", "-c", f'cd "$0" && {command}', build_context(buildah, folder)),
        env=os.environ | {"CARGO_TARGET_DIR": str(target)},
    )
    host = run("rustc", "--print", "host-tuple").strip()
    check_image(target / host / "dist/defilade", [], valkey, buildah, folder)
