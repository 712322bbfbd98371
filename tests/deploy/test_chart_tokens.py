"""The tokens through upgrades, rollbacks and rotations, with both of Helm's ways to apply."""

import json
import shutil
from pathlib import Path

import pytest

from .cluster import CHART

SECRET = "rules-defilade-token"
IMAGE = {"repository": "example.com/d"}


def tokens(namespace):
    return namespace.data("secret", SECRET)


def edit_token(namespace, token):
    patch = {"stringData": {"token": token}}
    namespace.kubectl("patch", "secret", SECRET, f"--patch={json.dumps(patch)}")


def rotate(namespace):
    """As the docs say."""
    namespace.kubectl("delete", "secret", SECRET)
    namespace.deploy("upgrade")


@pytest.fixture
def first_chart(tmp_path):
    chart = shutil.copytree(CHART, tmp_path / "helm")
    template = Path(__file__).with_name("token-in-manifest.tpl")
    shutil.copy(template, chart / "templates/token.yaml")
    return chart


def test_a_rollback_brings_no_token_back(release):
    release.deploy("install")
    first = tokens(release)
    release.deploy("upgrade", threads=3)
    assert tokens(release) == first

    edit_token(release, "the-token-after-the-leak")
    release.helm("rollback", "rules", "1")
    assert tokens(release) == first | {"token": "the-token-after-the-leak"}

    rotate(release)
    rotated = tokens(release)
    assert rotated.keys() == first.keys()
    assert not set(rotated.values()) & {*first.values(), "the-token-after-the-leak"}
    release.helm("rollback", "rules", "2")
    assert tokens(release) == rotated

    release.helm("uninstall", "rules")
    assert release.all("secret") == []


def test_an_install_of_the_first_chart_keeps_its_tokens_until_they_are_rotated(
    release, first_chart
):
    release.deploy("install", first_chart, image=IMAGE)
    first = tokens(release)
    release.deploy("upgrade")
    assert tokens(release) == first
    if release.is_server_side:
        release.helm("rollback", "rules", "1")
    else:
        release.deploy("upgrade", first_chart, image=IMAGE)
    assert tokens(release) == first
    release.deploy("upgrade")
    assert tokens(release) == first

    rotate(release)
    rotated = tokens(release)
    assert rotated["token"] != first["token"]
    release.helm("rollback", "rules", "2")
    assert tokens(release) == rotated
    with pytest.raises(RuntimeError, match="immutable"):
        release.helm("rollback", "rules", "1")
    assert tokens(release) == rotated
    flags = ("--server-side=false", "--set=image.repository=example.com/d")
    release.helm("upgrade", "rules", first_chart, *flags)
    assert tokens(release) == rotated


def test_an_edit_after_the_upgrade_is_refused_or_stays(release, first_chart):
    release.deploy("install", first_chart, image=IMAGE)
    release.deploy("upgrade")
    if release.is_server_side:
        edit_token(release, "the-token-after-the-leak")
        with pytest.raises(RuntimeError, match="conflict"):
            release.helm("rollback", "rules", "1")
        assert tokens(release)["token"] == "the-token-after-the-leak"
    else:
        with pytest.raises(RuntimeError, match="immutable"):
            edit_token(release, "the-token-after-the-leak")


def test_a_token_that_was_revoked_under_the_first_chart_stays_so(release, first_chart):
    release.deploy("install", first_chart, image=IMAGE)
    edit_token(release, "the-token-after-the-leak")
    release.deploy("upgrade")
    with pytest.raises(RuntimeError, match="immutable"):
        release.helm("rollback", "rules", "1")
    assert tokens(release)["token"] == "the-token-after-the-leak"


def test_a_secret_of_ones_own_revokes_the_charts_tokens(release):
    release.deploy("install")
    first = tokens(release)
    release.add_secret("own", {"token": "the-studios-own-token"})
    release.deploy("upgrade", auth={"existingSecret": "own"})
    release.helm("rollback", "rules", "1")
    assert not set(tokens(release).values()) & set(first.values())
    release.helm("uninstall", "rules")
    assert [it["metadata"]["name"] for it in release.all("secret")] == ["own"]


def test_the_first_charts_secret_can_become_ones_own(release, first_chart):
    release.deploy("install", first_chart, image=IMAGE)
    first = tokens(release)
    release.deploy("upgrade", auth={"existingSecret": SECRET})
    assert tokens(release) == first
    release.helm("uninstall", "rules")
    assert tokens(release) == first


def test_anothers_secret_of_that_name_is_left_alone(namespace):
    own = {"token": "the-studios-own-token"}
    namespace.add_secret(SECRET, own)
    with pytest.raises(RuntimeError, match="is not this release's"):
        namespace.deploy("install")
    namespace.deploy("install", auth={"existingSecret": SECRET})
    namespace.helm("uninstall", "rules")
    assert tokens(namespace) == own


def test_a_short_token_is_refused_before_a_pod_is_replaced(namespace):
    namespace.add_secret("own", {"token": "x" * 16, "read-token": "y" * 15 + "\n"})
    with pytest.raises(RuntimeError, match="`read-token` in the Secret own .* 16"):
        namespace.deploy("install", auth={"existingSecret": "own"})
    namespace.deploy("install")
    edit_token(namespace, "short")
    with pytest.raises(RuntimeError, match=f"`token` in the Secret {SECRET} .* 16"):
        namespace.deploy("upgrade")
