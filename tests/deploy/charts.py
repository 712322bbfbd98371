"""The example charts, which stand for a studio's own."""

import shutil
from pathlib import Path

from .cluster import CHART, Namespace


def example(name: str, namespace: Namespace, folder: Path) -> Path:
    """A copy, with its dependency in place."""
    chart = Path(shutil.copytree(CHART, folder / "helm")) / "examples" / name
    namespace.helm("dependency", "update", chart)
    return chart
