"""The dashboards and the alerts, on a real Prometheus that scrapes the demo."""

import json
import math
import re

import defilade
import pytest
import yaml
from defilade import v1

from .checkpoints import play_until_stored
from .demo import ALERTS
from .processes import ROOT, get, run, wait_for

BOARDS = {
    file.stem: json.loads(file.read_text())
    for file in sorted((ROOT / "dashboards/json").iterdir())
}
PANELS = [
    pytest.param(name, panel, id=f"{name}: {panel['title']}")
    for name, board in BOARDS.items()
    for panel in board["panels"]
    if panel["type"] != "row"
]
RULES = [
    rule
    for group in yaml.safe_load(ALERTS.read_text())["groups"]
    for rule in group["rules"]
]
VARIABLES = {
    "$namespace": "games",
    "$instance": ".*",
    "$__rate_interval": "10m",
    "$__range": "1h",
}


def filled(query):
    return re.sub(r"\$\w+", lambda name: VARIABLES[name[0]], query)


@pytest.fixture(scope="module")
def checkpointed(demo):
    """The demo's session cannot be resumed, so it takes a host's to time a checkpoint."""
    with (
        defilade.connect(f"http://127.0.0.1:{demo.grpc}", token="") as client,
        client.open(v1.Open()) as session,
    ):
        play_until_stored(session, lambda: get("127.0.0.1", demo.admin, "/metrics")[1])


@pytest.mark.parametrize(("board", "panel"), PANELS)
def test_a_panel_shows_data(demo, checkpointed, board, panel):
    assert panel["description"]
    assert panel["fieldConfig"]["defaults"]["unit"]
    assert panel["datasource"]["uid"] == "$datasource"
    queries = [filled(target["expr"]) for target in panel["targets"]]
    assert queries

    def shows_data():
        results = [[v for v in demo.values(it) if math.isfinite(v)] for it in queries]
        return all(results) and (board == "service" or max(map(max, results)) > 0)

    wait_for(f"data from {queries}", shows_data, seconds=90)
    for target, query in zip(panel["targets"], queries, strict=True):
        labels = demo.ask("query", {"query": query})["result"][0]["metric"]
        assert set(re.findall(r"{{(\w+)}}", target["legendFormat"])) <= labels.keys()


@pytest.mark.parametrize("board", BOARDS)
def test_the_variables_have_choices(demo, board):
    source, *others = BOARDS[board]["templating"]["list"]
    assert (source["name"], source["type"]) == ("datasource", "datasource")
    choices = {}
    for variable in others:
        series, label = re.fullmatch(
            r"label_values\((.*), (\w+)\)", variable["query"]
        ).groups()
        choices[variable["name"]] = demo.ask(
            f"label/{label}/values", {"match[]": filled(series)}
        )
    assert choices == {"namespace": ["games"], "instance": [f"127.0.0.1:{demo.admin}"]}


def test_promtool_passes_the_metrics(demo):
    _, metrics = get("127.0.0.1", demo.admin, "/metrics")
    assert "defilade_ticks_total" in metrics
    run("promtool", "check", "metrics", stdin=metrics)


def test_promtool_passes_a_unit_test_of_each_alert():
    tests = ALERTS.with_name("alerts.test.yaml")
    run("promtool", "test", "rules", tests)
    tested = set(re.findall(r"labels: '{alertname=\"(\w+)", tests.read_text()))
    assert tested == {rule["alert"] for rule in RULES}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["alert"])
def test_an_alert_reads_series_that_exist(demo, rule):
    """The unit tests make their own series up, so they would pass with a misspelt name."""
    assert rule["annotations"].keys() == {"summary", "description"}
    selectors = re.findall(r'\w+{job="defilade"[^}]*}', rule["expr"])
    assert len(selectors) == rule["expr"].count("{") > 0
    for selector in selectors:
        assert demo.values(selector), selector
