"""A real Valkey that speaks only TLS, under the name `localhost`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .certificates import issue
from .processes import free_ports, running, wait_for


@dataclass
class Valkey:
    url: str
    authority: Path


@contextmanager
def start(folder: Path) -> Iterator[Valkey]:
    issue(folder, "DNS:localhost")
    (port,) = free_ports(1)
    log = folder / "valkey.log"
    with running(
        *("valkey-server", "--bind", "127.0.0.1", "--port", "0", "--save", ""),
        *("--tls-port", str(port), "--tls-auth-clients", "no", "--dir", folder),
        *("--tls-cert-file", folder / "tls.crt", "--tls-key-file", folder / "tls.key"),
        *("--requirepass", "open-sesame"),
        log=log,
    ):
        wait_for("Valkey", lambda: "Ready to accept" in log.read_text())
        yield Valkey(f"rediss://:open-sesame@localhost:{port}", folder / "ca.crt")
