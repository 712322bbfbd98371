"""Playing until a match depends on the store."""

from collections.abc import Callable

import defilade
from defilade import v1

from .processes import wait_for

TICK = v1.Tick(dt=1 / 60)


def play_until_stored(session: defilade.Session, metrics: Callable[[], str]) -> int:
    """Gives the last tick. After three checkpoints, the SDK's tail no longer reaches the start."""

    def is_stored() -> bool:
        session.tick(TICK)
        lines = (line for line in metrics().splitlines() if not line.startswith("#"))
        values = dict(line.split() for line in lines)
        assert values["defilade_checkpoint_failures_total"] == "0"
        return int(values["defilade_checkpoint_duration_seconds_count"]) >= 3

    wait_for("three checkpoints", is_stored)
    session.tick(TICK)
    assert session.is_durable
    return session.tick(TICK).result.tick
