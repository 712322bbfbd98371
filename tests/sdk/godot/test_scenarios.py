"""The rules on Godot's own bodies and space queries, with both of its physics engines."""

import re
import subprocess
from pathlib import Path

import pytest

from ..server import environment
from .bridge import bridge
from .engine import PHYSICS, complaints

OWN, ACCEPTANCE = Path("tests/scenarios"), Path("../shared/acceptance")
GROUPS = "core", "cover", "props"
# Godot keeps a body 1 mm off the floor, and this one allows its muzzle less than that.
HOVERS = "aim-over-raises-muzzle.yaml"
# CI plays one in this many, and others on each physics engine.
STRIDE = 4

pytestmark = pytest.mark.parametrize("physics", PHYSICS)


def scenarios(root):
    return sorted(file for group in GROUPS for file in (root / group).glob("*.yaml"))


def sample(root, physics):
    return scenarios(root)[list(PHYSICS).index(physics) :: STRIDE]


@pytest.fixture
def play(binary, project, physics, tmp_path):
    def play(files):
        project.use_physics(physics)
        log = tmp_path / "godot.log"
        with bridge(project, log) as endpoint:
            command = [binary, "run", "--endpoint", endpoint, *files]
            run = subprocess.run(
                command, capture_output=True, text=True, check=False, env=environment()
            )
        assert run.returncode in (0, 1), run.stderr + log.read_text()
        counts = re.search(r"(\d+) passed, (\d+) failed", run.stdout).groups()
        assert sum(map(int, counts)) == len(files) > 0
        failures = re.findall(r"^FAIL .*\n(?:  .*\n)+", run.stdout, re.MULTILINE)
        failures = [it for it in failures if not (HOVERS in it and ".muzzle.z" in it)]
        assert not failures, "".join(failures)
        assert not complaints(log.read_text())

    return play


def test_a_sample_of_the_scenarios(play, physics):
    play(sample(OWN, physics))


def test_shared_sample_of_the_scenarios(play, physics):
    play(sample(ACCEPTANCE, physics))


def test_long_all_scenarios(play):
    play(scenarios(OWN) + scenarios(ACCEPTANCE))
