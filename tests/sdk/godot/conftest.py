from pathlib import Path

import pytest

from .engine import TEST_PROJECT, Project, package


@pytest.fixture(scope="session")
def addons(binary, tmp_path_factory):
    library = Path(binary).with_name("libdefilade_godot.so")
    return package(library, tmp_path_factory.mktemp("package"))


@pytest.fixture
def project(addons, tmp_path):
    project = Project(tmp_path / "project", addons, TEST_PROJECT)
    project.register_addon()
    project.use_physics("jolt")
    return project
