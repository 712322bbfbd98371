"""Alerts and panels count the events that a process had before Prometheus first scraped it."""

import json
import re

import pytest

from .demo import ALERTS
from .processes import run
from .test_monitoring import PANELS

# A sample a minute: the counter, when its process started, and whether minutes 20 to 25 had an event.
HISTORIES = {
    "new": ("_x20 1x20", "_x20 1190x20", True),
    "scraped-late": ("_x24 1x20", "_x24 0x20", True),
    "scraped-once": ("_x20 1 stale", "_x20 1190 stale", True),
    "restarted": ("1x40", "0x19 1190x20", True),
    "running": ("0x19 1x20", "0x40", True),
    "new-and-sound": ("_x20 0x20", "_x20 1190x20", False),
    "restarted-and-sound": ("1x19 0x20", "0x19 1190x20", False),
    "long-ago": ("1x40", "0x40", False),
    "long-ago-with-a-gap": ("1x5 stale _x12 1x20", "0x5 stale _x12 0x20", False),
}
LOST = ("sessions_lost_total", ', cause="not_stored"')
EXPIRED = ("sessions_lost_total", ', cause="expired"')
PANICS = ("panics_total", "")
DROPPED = ("log_lines_dropped_total", "")


def check(folder, counter, cases):
    """Has promtool check each case: a time, a query, and the instances that it must give."""
    name, label = counter
    series = [
        {
            "series": f'defilade_{metric}{{job="defilade", instance="{instance}"{more}}}',
            "values": values,
        }
        for instance, (counts, starts, _) in HISTORIES.items()
        for metric, more, values in (
            (name, label, counts),
            ("process_start_time_seconds", "", starts),
        )
    ]
    checks = [
        {
            "eval_time": time,
            "expr": f"count by (instance) ({query})",
            "exp_samples": [
                {"labels": f'{{instance="{it}"}}', "value": 1} for it in instances
            ],
        }
        for time, query, instances in cases
    ]
    test = {"interval": "1m", "input_series": series, "promql_expr_test": checks}
    file = folder / "test.yaml"
    file.write_text(json.dumps({"rule_files": [str(ALERTS)], "tests": [test]}))
    run("promtool", "test", "rules", file)


WITH_AN_EVENT = [name for name, history in HISTORIES.items() if history[2]]


@pytest.mark.parametrize(
    ("alert", "counter"),
    [
        ("DefiladeMatchesLost", LOST),
        ("DefiladeMatchesExpired", EXPIRED),
        ("DefiladePanicked", PANICS),
        ("DefiladeRecordingsFailing", ("recording_failures_total", "")),
        ("DefiladeLogLinesDropped", DROPPED),
    ],
)
def test_an_alert_fires_and_ends(tmp_path, alert, counter):
    firing = f'ALERTS{{alertname="{alert}", alertstate="firing"}}'
    check(tmp_path, counter, [("25m", firing, WITH_AN_EVENT), ("38m", firing, [])])


@pytest.mark.parametrize(
    ("title", "counter"),
    [
        ("Matches lost", LOST),
        ("Matches expired", EXPIRED),
        ("Losses by cause", LOST),
        ("Panics", PANICS),
        ("Log lines dropped", DROPPED),
    ],
)
def test_a_panel_counts(tmp_path, title, counter):
    (panel,) = (it.values[1] for it in PANELS if it.values[1]["title"] == title)
    query = re.sub(r"\$__\w+", "10m", panel["targets"][0]["expr"])
    cases = []
    for instance in HISTORIES:
        chosen = query.replace("$namespace", "").replace("$instance", instance)
        named = f'label_replace({chosen} > 0, "instance", "{instance}", "", "")'
        cases.append(("25m", named, [instance] if instance in WITH_AN_EVENT else []))
    check(tmp_path, counter, cases)
