"""examples/horde, played headless against the real binary."""

import re
import subprocess
import sys

from ..server import environment


def play(server, seed):
    finished = subprocess.run(
        [sys.executable, "examples/horde/horde.py", "--fast", f"--seed={seed}"],
        env=environment(DEFILADE_ENDPOINT=server.endpoint),
        capture_output=True,
        check=False,
        text=True,
        timeout=300,
    )
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def test_matches_use_the_kit_and_score_it(server):
    logs = [play(server, seed) for seed in (1, 2, 3)]
    for log in logs:
        assert "Wave 2" in log
        assert re.search("The fort has (held|fallen)", log)
        for name in "red", "green", "blue":
            points = 100 * log.count(f" {name} killed ")
            points += 50 * log.count(f" {name} revived ")
            assert re.search(rf"^{name} +{points}$", log, re.MULTILINE), log
    for news in "(grenade)", " downed ", " revived ", " broke crate_":
        assert news in "".join(logs)
    assert play(server, 1) == logs[0]

    for code in "invalid", "unknown", "duplicate", "limit", "unexpected":
        assert server.metric(f'refusals_total{{code="{code}"}}') == 0
    kills = "".join([*logs, logs[0]]).count(" killed ")
    assert server.metric('life_events_total{event="killed"}') == kills
