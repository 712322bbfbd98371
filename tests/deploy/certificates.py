"""A private authority, and a server's certificate from it."""

from pathlib import Path

from .processes import run

NEW_KEY = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")


def issue(folder: Path, *names: str) -> dict[str, str]:
    """Writes the files of a Secret from cert-manager. A name is `DNS:…` or `IP:…`."""
    request = ("openssl", "req", "-x509", *NEW_KEY, "-days", "2")
    authority, authority_key = folder / "ca.crt", folder / "ca.key"
    run(*request, "-subj", "/CN=authority", "-keyout", authority_key, "-out", authority)
    run(
        *(*request, "-subj", "/CN=server", "-CA", authority, "-CAkey", authority_key),
        *("-addext", "basicConstraints=critical,CA:FALSE"),
        *("-addext", f"subjectAltName={','.join(names)}"),
        *("-keyout", folder / "tls.key", "-out", folder / "tls.crt"),
    )
    files = ("ca.crt", "tls.crt", "tls.key")
    return {name: (folder / name).read_text() for name in files}
