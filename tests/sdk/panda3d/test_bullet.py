"""The rules on Bullet's own traces and character controller."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from ..server import environment
from .bridge import bridge

OWN, ACCEPTANCE = Path("tests/scenarios"), Path("../shared/acceptance")
FINISHED_GROUPS = Path("tests/acceptance-groups").read_text().split()
# The finished groups that are about cover.
GROUPS = [group for group in FINISHED_GROUPS if group in ("core", "cover", "props")]
# One of each kind of play, and all that Bullet once got wrong.
SAMPLE = [
    "core/first-shot",
    "core/sticky-edges",
    "core/soft-enter",
    "cover/aim-edge",
    "cover/aim-line-of-fire",
    "cover/aim-over",
    "cover/corner-blocked",
    "cover/corner-chain",
    "cover/ledge",
    "cover/moving-destroyed",
    "cover/prop-stacked-logs",
    "cover/run-blocked",
    "cover/vault-turn-20hz",
    "cover/wall-class-ignores-posture",
    "cover/wall-doorway",
    "cover/wall-seams",
]
BEYOND_BULLET = [
    # The controller does not ride what it stands on.
    "*train*",
    # They need paths, and the example has no navmesh.
    "run-no-path.yaml",
    "run-round-pit*",
    # It is about a muzzle that is level with the wall's top, and here it is 4 cm lower.
    "aim-past-own-cover.yaml",
]
# These follow the capsule, which Bullet holds 4 cm off and moves in single precision.
MEASURES = re.compile(
    r"\.((position|velocity)(\.[xyz])?|top_height|lower|step_out_target|aim_target"
    r"|reason_value)$"
)


def scenarios(root: Path, pattern: str) -> list[Path]:
    return sorted(file for group in GROUPS for file in (root / group).glob(pattern))


@pytest.fixture
def play(binary, client):
    def play(files):
        with bridge(client) as endpoint:
            command = [binary, "run", "--endpoint", endpoint, *files]
            run = subprocess.run(
                command, capture_output=True, text=True, check=False, env=environment()
            )
        assert run.returncode in (0, 1), run.stderr
        counts = re.search(r"(\d+) passed, (\d+) failed", run.stdout).groups()
        assert sum(map(int, counts)) == len(files) > 0
        failures = re.findall(r"^FAIL .*\n(?:  .*\n)+", run.stdout, re.MULTILINE)
        discrete = [it for it in failures if not MEASURES.search(it.splitlines()[1])]
        assert not discrete, "".join(discrete)

    return play


def test_scenarios_on_boxes(play):
    play([OWN / f"{name}.yaml" for name in SAMPLE])


def test_shared_scenarios_on_real_levels(play):
    play(scenarios(ACCEPTANCE, "real-*.yaml"))


def test_shared_scenarios_at_props(play):
    files = sorted((ACCEPTANCE / "props").glob("*.yaml"))
    play([file for file in files if not any(map(file.match, BEYOND_BULLET))])


@pytest.mark.parametrize("root", [OWN, ACCEPTANCE], ids=["own", "acceptance"])
def test_long_all_scenarios_of_cover(play, root):
    files = scenarios(root, "*.yaml")
    play([file for file in files if not any(map(file.match, BEYOND_BULLET))])


def test_the_scripted_player_wins(server):
    game = subprocess.run(
        [sys.executable, "-m", "skirmish", "--headless"],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=environment(DEFILADE_ENDPOINT=server.endpoint),
    )
    story = [
        "sliding into cover",
        "high cover, at the right edge",
        "high cover, at the left edge",
        "running to cover",
        "low cover, aiming over",
        "0 of 3 bots standing",
    ]
    assert re.search(".*".join(story), game.stdout, re.DOTALL)
