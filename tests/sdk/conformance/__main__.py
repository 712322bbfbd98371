"""Holds drivers to the reference.

Usage, at the top of the checkout: python -m tests.sdk.conformance BINARY DRIVER...
"""

import os
import sys
import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import defilade
from defilade import v1

from ..server import Server
from . import checks, recovery
from .checks import Subject, Teller
from .driver import Failure
from .match import Match, record
from .play import Story

REFERENCE = "rust"
TRACES = {"hosted": v1.TRACES_HOSTED, "engine": v1.TRACES_ENGINE}


class Suite:
    def __init__(self, binary: str, drivers: dict[str, Any]) -> None:
        self._binary, self._drivers = binary, drivers
        with Server(binary) as server, defilade.connect(server.endpoint) as client:
            self._matches = {name: record(client, it) for name, it in TRACES.items()}
        reference = self._subject(REFERENCE)
        self._stories: dict[str, Story] = {}
        for traces, match in self._matches.items():
            self._stories[traces] = checks.smooth_match(reference, match)
            checks.must_be_rich(self._stories[traces])

    def cases(self, name: str) -> Iterator[tuple[str, Callable[[], None]]]:
        subject = self._subject(name)
        tellers: list[Teller] = [checks.match_with_kills_and_missed_deadlines]
        if self._drivers[name].get("embedded"):
            tellers.append(checks.embedded_match)
        for teller in tellers:
            for traces, match in self._matches.items():
                case = partial(_compare, teller, subject, match, self._stories[traces])
                yield f"{teller.__name__}, {traces} traces", case
        for check in checks.CALLS:
            yield check.__name__, partial(check, subject, self._matches["hosted"])
        grpc_checks = [] if subject.speaks_websocket else recovery.GRPC_CHECKS
        for recovery_check in *recovery.CHECKS, *grpc_checks:
            yield recovery_check.__name__, partial(recovery_check, subject)

    def _subject(self, name: str) -> Subject:
        target = os.environ.get("CARGO_TARGET_DIR", str(Path("target").resolve()))
        words = self._drivers[name]["command"]
        command = [it.replace("{target}", target) for it in words]
        speaks_websocket = self._drivers[name].get("websocket", False)
        return Subject(command, self._binary, speaks_websocket)


def _compare(teller: Teller, subject: Subject, match: Match, reference: Story) -> None:
    teller(subject, match).must_equal(reference)


def main() -> None:
    drivers = tomllib.loads(Path(__file__).with_name("drivers.toml").read_text())
    names = sys.argv[2:]
    if not names or not drivers.keys() >= set(names):
        sys.exit(f"{__doc__}The drivers are {', '.join(drivers)}.")
    suite, verdicts = Suite(sys.argv[1], drivers), []
    for name in names:
        for title, case in suite.cases(name):
            title = f"{name}: {title.replace('_', ' ')}"
            try:
                case()
                print(f"ok   {title}", flush=True)
                verdicts.append(True)
            except (Failure, OSError) as failure:
                print(f"FAIL {title}: {failure}", flush=True)
                verdicts.append(False)
    print(f"{sum(verdicts)} passed, {verdicts.count(False)} failed")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
