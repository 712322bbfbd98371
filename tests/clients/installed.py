#!/usr/bin/env python3
"""Tries an installed binary from outside the checkout: the demo, and some scenarios.

Usage: installed.py BINARY
"""

import http.client
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCENARIOS = Path(__file__).resolve().parents[1] / "scenarios" / "core"
PATIENCE_S = 30


def demo_tick(address: str) -> int:
    connection = http.client.HTTPConnection(address, timeout=PATIENCE_S)
    connection.request("GET", "/api/sessions")
    (demo,) = json.load(connection.getresponse())["sessions"]
    connection.close()
    return int(demo["tick"])


def try_demo(binary: Path, folder: str) -> None:
    flags = ["--demo", "--grpc", "127.0.0.1:0", "--admin", "127.0.0.1:0"]
    flags += ["--websocket", "127.0.0.1:0"]
    with subprocess.Popen(
        [binary, "serve", *flags], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            line = next(line for line in server.stdout or [] if "Open" in line)
            address = line.split("http://")[1].strip().rstrip("/")
            deadline = time.monotonic() + PATIENCE_S
            while demo_tick(address) < 10:
                if time.monotonic() > deadline:
                    sys.exit("the demo does not play")
                time.sleep(0.1)
        finally:
            server.terminate()
    if server.returncode != 0:
        sys.exit(f"the server ended with status {server.returncode}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: installed.py BINARY")
    binary = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        try_demo(binary, folder)
        shutil.copytree(SCENARIOS, Path(folder, "scenarios"))
        subprocess.run([binary, "run", "scenarios"], cwd=folder, check=True)


if __name__ == "__main__":
    main()
