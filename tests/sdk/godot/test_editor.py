"""What the editor shows of the add-on: warnings, the gizmo, the inspector and the help."""

import json
from pathlib import Path

import pytest

from .engine import Project, complaints


@pytest.fixture(scope="module")
def seen(addons, tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor") / "project"
    project = Project(folder, addons, Path(__file__).with_name("editor"))
    log = project.run("--editor")
    assert not [line for line in complaints(log) if "Defilade" in line], log
    return json.loads((folder / "seen.json").read_text())


def test_a_wrong_scene_has_warnings_until_it_is_mended(seen):
    warnings = seen["warnings"]
    assert "blind_fier" in warnings["Session"]
    assert "must be a CharacterBody3D" in warnings["Orphan"]
    assert "CapsuleShape3D" in warnings["Shapeless"]
    assert "points up or down" in warnings["Tilted"]
    assert list(seen["warnings_after"]) == ["Orphan"]


def test_a_cover_node_has_its_gizmo(seen):
    assert "DefiladeCoverNodeGizmos" in seen["gizmos"]


def test_the_inspector_has_the_settings(seen):
    some = {"text", "cover/blind_fire", "weapons/rifle/primary/damage"}
    assert some <= set(seen["inspected"])


def test_the_help_describes_every_member(seen):
    for title, page in seen["help"].items():
        assert [name for name in seen["members"][title] if name not in page] == []
        assert "There is currently no description" not in page, title
    assert "desired_velocity" in seen["help"]["DefiladeActor"]
    assert "cover/blind_fire" in seen["help"]["DefiladeTuning"]
