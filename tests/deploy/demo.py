"""`defilade serve --demo`, with a real Prometheus that scrapes it and has the alerts."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from .processes import ROOT, free_ports, get, running, wait_for

ALERTS = ROOT / "dashboards/alerts.yaml"


@dataclass
class Demo:
    grpc: int
    admin: int
    prometheus: int
    service: subprocess.Popen[bytes]

    def ask(self, route: str, parameters: dict[str, str]) -> Any:
        path = f"/api/v1/{route}?{urlencode(parameters)}"
        status, text = get("127.0.0.1", self.prometheus, path)
        assert status == 200, f"{parameters}: {text}"
        return json.loads(text)["data"]

    def values(self, query: str) -> list[float]:
        found = self.ask("query", {"query": query})["result"]
        return [float(series["value"][1]) for series in found]

    def wait_for_scrape(self) -> None:
        wait_for(
            "Prometheus",
            lambda: get("127.0.0.1", self.prometheus, "/-/ready")[0] == 200,
        )
        wait_for("a scrape", lambda: self.values("up == 1"))


@contextmanager
def start(binary: Path, folder: Path) -> Iterator[Demo]:
    grpc, admin, prometheus = free_ports(3)
    target = {"targets": [f"127.0.0.1:{admin}"], "labels": {"namespace": "games"}}
    config = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(ALERTS)],
        "scrape_configs": [{"job_name": "defilade", "static_configs": [target]}],
    }
    (folder / "prometheus.yaml").write_text(json.dumps(config))
    with (
        running(
            "prometheus",
            f"--config.file={folder}/prometheus.yaml",
            f"--web.listen-address=127.0.0.1:{prometheus}",
            f"--storage.tsdb.path={folder}/series",
            log=folder / "prometheus.log",
        ),
        running(
            *(binary, "serve", "--demo", "--websocket=127.0.0.1:0"),
            *(f"--grpc=127.0.0.1:{grpc}", f"--admin=127.0.0.1:{admin}"),
            env={"XDG_STATE_HOME": str(folder)},
            log=folder / "demo.log",
        ) as service,
    ):
        yield Demo(grpc, admin, prometheus, service)
