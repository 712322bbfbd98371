#!/usr/bin/env python3
"""Fails if the top-level modules of a crate import each other in a circle.

Each top-level module is one subject, and its own files may refer to each other freely.
Code that only tests use is left out.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CRATE_ROOTS = "lib.rs", "main.rs"


def code_of(path: Path) -> str:
    """The file without its comments and its inline tests."""
    text = re.sub(r"//.*", "", path.read_text())
    return re.split(r"#\[cfg\(test\)]\s*mod \w+ \{", text)[0]


def names_after(prefix: str, code: str) -> Iterator[str]:
    """The first name of each path that starts with `prefix`, in groups too."""
    while (flat := re.sub(r"(\{[^{}]*)::\{[^{}]*}", r"\1", code)) != code:
        code = flat
    for group, name in re.findall(
        rf"(?<![\w:]){prefix}(?:\{{([^{{}}]*)}}|(\w+))", code
    ):
        yield from re.findall(r"(?:^|,)\s*(\w+)", group) if group else [name]


def exports_of(source: Path) -> dict[str, str]:
    """The module of each name that the crate's root takes from one."""
    code = "".join(code_of(source / it) for it in CRATE_ROOTS if (source / it).exists())
    uses = re.findall(r"use (?:self::|crate::)?(\w+)::([^;]*);", code)
    return {name: module for module, rest in uses for name in re.findall(r"\w+", rest)}


def test_folders(source: Path) -> list[Path]:
    return [
        file.parent / name
        for file in source.rglob("*.rs")
        for name in re.findall(r"#\[cfg\(test\)]\s*mod (\w+);", file.read_text())
    ]


def imports_of(source: Path) -> dict[str, set[str]]:
    modules = {path.stem for path in source.iterdir() if path.name not in CRATE_ROOTS}
    exports, for_tests = exports_of(source), test_folders(source)
    imports: dict[str, set[str]] = {module: set() for module in modules}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        module, depth = parts[0], len(parts) - (parts[-1] == "mod")
        if module not in modules or any(
            map(file.with_suffix("").is_relative_to, for_tests)
        ):
            continue
        for name in names_after(f"(?:crate::|{'super::' * depth})", code_of(file)):
            imports[module].add(name if name in modules else exports.get(name, ""))
        imports[module] &= modules - {module}
    return imports


def main() -> int:
    sources = [
        *ROOT.glob("service/*/src"),
        ROOT / "sdk/rust/src",
        ROOT / "sdk/cpp/abi/src",
        ROOT / "sdk/godot/src",
    ]
    status = 0
    for source in sorted(sources):
        try:
            TopologicalSorter(imports_of(source)).prepare()
        except CycleError as error:
            circle = " -> ".join(reversed(error.args[1]))
            print(f"{source.relative_to(ROOT)}: a circle of imports: {circle}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
