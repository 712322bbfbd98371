"""Runs the real Godot on projects that are made outside the checkout."""

import os
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path

from ..server import environment

ROOT = Path(__file__).parents[3]
TEST_PROJECT = Path(__file__).with_name("project")
PHYSICS = {"jolt": "Jolt Physics", "godot": "GodotPhysics3D"}
# Frames follow each other without waiting for the clock.
UNPACED = "--fixed-fps", "60"


def package(library: Path, folder: Path) -> Path:
    """Packs a build of the add-on as a user would get it, and unpacks that."""
    archive = folder / "defilade-godot.zip"
    command: list[str | Path] = [ROOT / "sdk/godot/package", "--library", library]
    subprocess.run([*command, archive], check=True, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder / "addons")
    return folder / "addons"


class Project:
    """A copy of a project, with the add-on in it."""

    def __init__(self, folder: Path, addons: Path, *sources: Path) -> None:
        self.folder = folder
        ignored = shutil.ignore_patterns(".godot", "defilade")
        for source in sources:
            shutil.copytree(source, folder, ignore=ignored, dirs_exist_ok=True)
        shutil.copytree(
            addons, folder / "addons", copy_function=os.link, dirs_exist_ok=True
        )

    def register_addon(self) -> None:
        """Does the one thing of an import that a project without assets needs.

        An import needs it too: Godot crashes at its end if it has only just found an extension.
        """
        (self.folder / ".godot").mkdir()
        listed = "res://addons/defilade/defilade.gdextension\n"
        (self.folder / ".godot/extension_list.cfg").write_text(listed)

    def use_physics(self, name: str) -> None:
        setting = f'[physics]\n3d/physics_engine="{PHYSICS[name]}"\n'
        (self.folder / "override.cfg").write_text(setting)

    def command(self, *arguments: str | Path) -> list[str | Path]:
        return ["godot", "--headless", "--path", self.folder, *arguments]

    def environment(self, variables: Mapping[str, str] | None = None) -> dict[str, str]:
        """Godot keeps its settings and caches out of the home folder."""
        kinds = "CONFIG", "DATA", "CACHE"
        folders = {f"XDG_{it}_HOME": f"{self.folder}-home" for it in kinds}
        return environment(**folders, GODOT_SILENCE_ROOT_WARNING="1", **variables or {})

    def start(
        self, *arguments: str | Path, variables: Mapping[str, str] | None = None
    ) -> subprocess.Popen[str]:
        return subprocess.Popen(
            self.command(*arguments),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=self.environment(variables),
        )

    def run(
        self, *arguments: str | Path, variables: Mapping[str, str] | None = None
    ) -> str:
        """Gives all that Godot printed. It must end by itself, with status 0."""
        with self.start(*arguments, variables=variables) as godot:
            try:
                log, _ = godot.communicate(timeout=200)
            except subprocess.TimeoutExpired:
                godot.kill()
                log, _ = godot.communicate()
        if godot.returncode != 0:
            raise RuntimeError(f"Godot ended with status {godot.returncode}:\n{log}")
        return log


def complaints(log: str) -> list[str]:
    """The errors and warnings in a log."""
    starts = "ERROR", "SCRIPT ERROR", "WARNING"
    return [line for line in log.splitlines() if line.startswith(starts)]
