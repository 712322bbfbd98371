"""A real Valkey for replicas to share."""

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def valkey() -> Iterator[str]:
    """Gives the URL of a `valkey-server` that lasts as long as the `with` block."""
    command = ["valkey-server", "--port", "0", "--save", "", "--unixsocket", "v.sock"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process,
    ):
        try:
            while not _listens(f"{folder}/v.sock"):
                if process.poll() is not None:
                    raise RuntimeError(f"Valkey ended with status {process.returncode}")
                time.sleep(0.01)
            yield f"redis+unix://{folder}/v.sock"
        finally:
            process.kill()


def _listens(path: str) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(path) == 0
