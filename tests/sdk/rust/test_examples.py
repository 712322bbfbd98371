"""The README's example on the packaged crates, and the predicting client."""

import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from release.native import VERSION
from release.pack import CRATES

from .. import readme
from ..server import environment

MANIFEST = """
[package]
name = "outside"
edition = "2024"

[dependencies]
defilade-sdk = "*"

[profile.dev]
debug = false

[patch.crates-io]
"""


def run(*command, server=None, **options):
    variables = environment(**{"DEFILADE_ENDPOINT": server.endpoint} if server else {})
    return subprocess.check_output(command, env=variables, text=True, **options)


def test_the_readme_example_takes_cover_on_the_packaged_crates(
    binary, server, tmp_path
):
    target = Path(binary).resolve().parents[1] / "outside"
    names = [f"defilade-{crate}" for crate in CRATES]
    package = "cargo", "package", "--quiet", "--no-verify", "--allow-dirty"
    run(*package, "--target-dir", target, *(f"--package={name}" for name in names))
    manifest = MANIFEST
    for name in names:
        archive = target / "package" / f"{name}-{VERSION}.crate"
        with tarfile.open(archive) as files:
            files.extractall(tmp_path, filter="data")
        manifest += f'{name} = {{ path = "../{archive.stem}" }}\n'
    project = tmp_path / "outside"
    (project / "src").mkdir(parents=True)
    (project / "Cargo.toml").write_text(manifest)
    shutil.copy("Cargo.lock", project)
    example = readme.example("sdk/rust/README.md", "rust,no_run")
    (project / "src/main.rs").write_text(example)

    cargo_run = "cargo", "run", "--quiet", "--target-dir", target
    phases = run(*cargo_run, server=server, cwd=project).split()

    assert (phases[0], phases[-1]) == ("Some(Sliding)", "Some(Cover)")


def test_a_predicting_client_is_wrong_only_when_it_is_surprised(binary, server):
    example = Path(binary).with_name("examples") / "prediction"

    shove, web, summary = run(example, server=server).splitlines()

    assert float(re.search(r"by ([\d.]+) cm and 0 rounds", shove)[1]) > 50
    assert re.search(r"by 0.0 cm and [1-9] rounds", web)
    assert summary == "2 mispredictions; the two end 0.000 cm apart"
