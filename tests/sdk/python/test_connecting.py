import subprocess

import defilade
import pytest
from defilade import v1

from ..server import Server

TOKEN, READ_TOKEN = "the-token-that-allows-everything", "the-token-that-only-reads"


@pytest.mark.parametrize(
    "endpoint", ["unix:", "http://", "ws://localhost:1", "/a.sock", "a b:1", "a:70000"]
)
def test_a_bad_endpoint_is_explained(endpoint):
    with pytest.raises(defilade.BadConfiguration, match="is not an endpoint"):
        defilade.connect(endpoint)


def test_the_retry_ends(server):
    server.kill()
    with pytest.raises(defilade.ConnectFailed, match=server.endpoint):
        defilade.connect(server.endpoint, retry_for=0.1)


def test_a_unix_socket_and_a_bare_address_work(binary, tmp_path):
    socket = f"unix:{tmp_path}/play.sock"
    with Server(binary, "--grpc", socket) as server:
        for endpoint in socket, server.endpoint.removeprefix("http://"):
            with defilade.connect(endpoint) as client:
                assert client.open(v1.Open()).close()


def test_tokens_have_their_own_errors(binary):
    tokens = {"DEFILADE_TOKEN": TOKEN, "DEFILADE_READ_TOKEN": READ_TOKEN}
    with Server(binary, variables=tokens) as server:
        with pytest.raises(defilade.Unauthenticated):
            defilade.connect(server.endpoint, token="").open(v1.Open())
        with pytest.raises(defilade.Denied):
            defilade.connect(server.endpoint, token=READ_TOKEN).open(v1.Open())
        with pytest.raises(defilade.BadConfiguration):
            defilade.connect(server.endpoint, token="tōkēn")


def test_tls_trusts_only_the_ca_file(binary, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    )
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run(["openssl", *request.split(), *names, *files], check=True)
    with Server(binary, f"--tls-cert={certificate}", f"--tls-key={key}") as server:
        assert server.endpoint.startswith("https://")
        with defilade.connect(server.endpoint, ca_file=certificate) as client:
            assert client.open(v1.Open()).close()
        with pytest.raises(defilade.ConnectFailed):
            defilade.connect(server.endpoint, retry_for=0)
        with pytest.raises(defilade.BadConfiguration, match="cannot read"):
            defilade.connect(server.endpoint, ca_file=tmp_path / "missing.pem")
