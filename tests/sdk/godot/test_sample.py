"""A scripted player wins the sample game, with the keyboard and a gamepad."""

import shutil
from pathlib import Path

import pytest

from .engine import ROOT, UNPACED, Project, complaints

PLAYER = Path(__file__).with_name("sample_player.gd")
STORY = [
    "in cover",
    "the grenade went off",
    "the figure aims over the wall",
    "a bot heads for a node",
    "Wave 2 of 2",
    "The yard is clear",
]


@pytest.fixture
def game(addons, tmp_path):
    game = Project(tmp_path / "game", addons, ROOT / "examples/godot")
    shutil.copy(PLAYER, game.folder)
    game.register_addon()
    assert not complaints(game.run("--import"))
    return game


def judge(log):
    assert [line for line in STORY if line not in log] == [], log
    assert not complaints(log), log


def test_the_player_wins_embedded(game):
    judge(game.run(*UNPACED, "-s", PLAYER.name))


def test_the_player_wins_on_the_sidecar_through_its_kill(game, server):
    variables = {"DEFILADE_ENDPOINT": server.endpoint}
    log = ""
    with game.start("-s", PLAYER.name, variables=variables) as godot:
        for line in godot.stdout:
            log += line
            if line.startswith("the figure aims"):
                server.kill()
            elif line.startswith("the sidecar is away"):
                server.start()
    judge(log)
    assert godot.returncode == 0 and "the sidecar is away" in log, log
