"""Programs that run beside a test, and waiting for what they do."""

import http.client
import socket
import ssl
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ROOT = Path(__file__).parents[2]


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        held = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
        return [stack.enter_context(one).getsockname()[1] for one in held]


def run(
    *command: str | Path, stdin: str = "", env: Mapping[str, str] | None = None
) -> str:
    """The output of a command that has to succeed."""
    done = subprocess.run(
        command, input=stdin, env=env, capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


@contextmanager
def running(
    *command: str | Path, log: Path, env: Mapping[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("ab") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=env)
    try:
        yield process
    except Exception as error:
        error.add_note(f"{log.name} ends:\n{log.read_text()[-2000:]}")
        raise
    finally:
        process.kill()
        process.wait()


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 60) -> T:
    """The first true value of `look`. A refused connection counts as not yet."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except ConnectionError:
            pass
        time.sleep(0.1)
    raise TimeoutError(f"waited {seconds} s for {what}")


def get(
    host: str,
    port: int,
    path: str,
    *,
    token: str = "",
    tls: ssl.SSLContext | None = None,
    server_name: str | None = None,
) -> tuple[int, str]:
    connection = http.client.HTTPConnection(host, port, timeout=30)
    try:
        connection.connect()
        if tls:
            name = server_name or host
            connection.sock = tls.wrap_socket(connection.sock, server_hostname=name)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()
