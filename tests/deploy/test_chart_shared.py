"""The shared service: installed on a real control plane, and run as its pods say."""

import json

import defilade
import pytest
import yaml
from defilade import v1

from .certificates import issue
from .checkpoints import TICK, play_until_stored
from .cluster import selects
from .demo import ALERTS
from .pod import IPV4, IPV6, Pod
from .processes import ROOT, get, run, wait_for

MATCH = v1.Open(session_id="match", actors=[v1.Spawn(id="hero", position=v1.Vec3())])
MONITORING = {part: {"enabled": True} for part in ("scrape", "rules", "dashboards")}
REDIS = {"redis": {"existingSecret": "redis", "caSecret": "redis"}}


def add_redis_secret(namespace, valkey):
    data = {"url": valkey.url, "ca.crt": valkey.authority.read_text()}
    namespace.add_secret("redis", data)


def helm_test_pod(namespace, node):
    """The API server admits it under the restricted profile, or this fails."""
    hooks = yaml.safe_load_all(namespace.helm("get", "hooks", "rules"))
    (hook,) = (json.dumps(it) for it in hooks if it and it["kind"] == "Pod")
    created = namespace.kubectl("create", "--filename=-", "--output=json", stdin=hook)
    return Pod(json.loads(created), namespace, node)


def test_one_replica_keeps_its_token_and_matches_across_an_upgrade(
    namespace, node, binary
):
    notes = namespace.deploy("install")
    assert f"http://rules-defilade.{namespace.name}.svc:9460" in notes
    assert namespace.one("deployment")["spec"]["strategy"] == {"type": "Recreate"}
    assert namespace.all("pdb,hpa,networkpolicy,servicemonitor") == []
    tokens = namespace.data("secret", "rules-defilade-token")
    old = Pod(namespace.pods(1)[0], namespace, node)

    with old.serving(binary) as process, old.connect() as client:
        statuses = [
            get(old.ip, old.port("defilade-admin"), "/api/access", token=token)[0]
            for token in ("", tokens["read-token"])
        ]
        assert statuses == [401, 200]
        session = client.open(MATCH)
        last = play_until_stored(session, old.metrics)

        namespace.deploy(
            "upgrade", image={"repository": "example.com/d", "tag": "next"}
        )
        assert namespace.data("secret", "rules-defilade-token") == tokens
        new = Pod(namespace.pods(1, having="example.com/d:next")[0], namespace, node)
        new.ports = old.ports
        process.terminate()
        grace = old.manifest["spec"]["terminationGracePeriodSeconds"]
        assert process.wait(grace) == 0

        with new.serving(binary), session:
            assert session.tick(TICK).result.tick == last + 1
            assert "1 passed" in helm_test_pod(namespace, node).run_against(new, binary)


def test_a_new_tuning_reaches_a_match_without_a_restart(namespace, node, binary):
    namespace.deploy("install", tuning={"cover": {"enter_distance_cm": 90}})
    pod = Pod(namespace.pods(1)[0], namespace, node)
    token = pod.environment()["DEFILADE_TOKEN"]

    with pod.serving(binary), pod.connect() as client, client.open(MATCH) as session:

        def distance():
            session.tick(TICK)
            path = "/api/sessions/match/tuning"
            _, text = get(pod.ip, pod.port("defilade-admin"), path, token=token)
            return json.loads(text)["settings"]["cover"]["enter_distance_cm"]

        assert distance() == 90
        namespace.deploy(
            "upgrade", tuning="# As text.\ncover:\n  enter_distance_cm: 120\n"
        )
        assert namespace.one("deployment")["metadata"]["generation"] == 1
        pod.sync_volumes()
        wait_for("the retune", lambda: distance() == 120)


@pytest.mark.parametrize(("family", "ip"), [("IPv4", IPV4), ("IPv6", IPV6)])
def test_replicas_share_matches_through_valkey(
    namespace, node, binary, valkey, family, ip
):
    add_redis_secret(namespace, valkey)
    namespace.deploy(
        "install",
        replicas=2,
        store=REDIS,
        flags={"checkpoint-interval": "50ms"},
        ipFamily=family,
    )
    assert namespace.all("pvc") == []
    first, second = (Pod(each, namespace, node, ip) for each in namespace.pods(2))
    assert selects(
        namespace.one("pdb")["spec"]["selector"]["matchLabels"], first.manifest
    )

    with (
        first.serving(binary) as owner,
        second.serving(binary),
        first.connect() as host,
        second.connect() as other,
    ):
        session = host.open(MATCH)
        last = play_until_stored(session, first.metrics)
        # The second replica can know this only by calling the address that the first advertises.
        assert other.get_session("match").summary.tick == last
        owner.terminate()
        assert owner.wait(20) == 0
        with other.take_over("match", session.resume_token) as taken:
            assert taken.tick(TICK).result.tick == last + 1


def test_tls_covers_the_probes_the_scrape_and_the_chart_test(namespace, node, binary):
    names = (f"DNS:rules-defilade.{namespace.name}.svc", f"IP:{IPV4}")
    namespace.add_secret("certificate", issue(node, *names))
    namespace.add_secret("own", {"token": "the-studios-own-token"})
    namespace.deploy(
        "install",
        tls={"existingSecret": "certificate"},
        auth={"existingSecret": "own"},
        monitoring=MONITORING,
    )
    pod = Pod(namespace.pods(1)[0], namespace, node)
    assert pod.environment()["DEFILADE_TOKEN"] == "the-studios-own-token"
    monitor = namespace.one("servicemonitor")["spec"]
    (endpoint,) = monitor["endpoints"]
    labels = monitor["selector"]["matchLabels"]
    (service,) = (it["spec"] for it in namespace.all("service") if selects(labels, it))
    assert selects(service["selector"], pod.manifest)
    assert {(it["name"], it["targetPort"]) for it in service["ports"]} == {
        (endpoint["port"],) * 2
    }

    with pod.serving(binary):
        tester = helm_test_pod(namespace, node)
        assert not selects(service["selector"], tester.manifest)
        assert "1 passed" in tester.run_against(pod, binary)
        assert 'defilade_sessions_closed_total{reason="host"} 1' in pod.scrape(endpoint)


def test_an_upgrade_to_everything_and_back(namespace, node):
    namespace.deploy("install")
    namespace.deploy(
        "upgrade",
        store={"redis": {"existingSecret": "redis"}},
        autoscaling={"enabled": True, "minReplicas": 1},
        monitoring=MONITORING,
        networkPolicy={"enabled": True, "admins": []},
        service={"type": "NodePort", "annotations": {"example.com/balancer": "inner"}},
        podLabels={"team": "online"},
        podAnnotations={"example.com/owner": "online"},
        nodeSelector={"pool": "games"},
        tolerations=[{"key": "games", "operator": "Exists"}],
        imagePullSecrets=[{"name": "registry"}],
    )
    (pod,) = namespace.pods(1, having="DEFILADE_STORE")
    assert pod["spec"]["nodeSelector"] == {"pool": "games"}
    assert selects({"team": "online"}, pod)
    assert namespace.one("hpa")["spec"]["scaleTargetRef"]["name"] == "rules-defilade"
    assert (
        namespace.one("service", "rules-defilade-admin")["spec"]["type"] == "ClusterIP"
    )

    policy = namespace.one("networkpolicy")["spec"]
    assert selects(policy["podSelector"]["matchLabels"], pod)
    ports = {
        way: {port["port"] for rule in policy[way] for port in rule["ports"]}
        for way in ("ingress", "egress")
    }
    assert ports == {"ingress": {9460, 9461}, "egress": {53, 6379, 9460}}

    maps = [
        it
        for it in namespace.all("configmap")
        if selects({"grafana_dashboard": "1"}, it)
    ]
    assert {name: text for it in maps for name, text in it["data"].items()} == {
        f"defilade-{file.name}": file.read_text()
        for file in (ROOT / "dashboards/json").iterdir()
    }

    rules = namespace.one("prometheusrule")["spec"]
    (node / "rules.yaml").write_text(json.dumps(rules))
    run("promtool", "check", "rules", node / "rules.yaml")
    job = 'job="defilade"'
    narrowed = ALERTS.read_text().replace(job, f'{job}, namespace="{namespace.name}"')
    assert rules == yaml.safe_load(narrowed)

    namespace.deploy("upgrade")
    assert namespace.one("deployment")["spec"]["strategy"] == {"type": "Recreate"}
    assert namespace.all("hpa,pdb,networkpolicy,prometheusrule") == []


def test_a_change_of_store_leaves_the_volume_to_its_owner(release):
    release.deploy("install", store={"volume": {"size": "7Gi", "storageClass": "fast"}})
    claim = release.one("pvc")["metadata"]["uid"]
    release.deploy("upgrade", store={"redis": {"existingSecret": "redis"}})
    assert "deletionTimestamp" not in release.one("pvc")["metadata"]
    release.helm("rollback", "rules")
    assert release.one("pvc")["metadata"]["uid"] == claim


def test_flags_and_threads_reach_the_binary(namespace, node, binary):
    flags = {
        "max-sessions": 1,
        "max-level-triangles": 5_000_000,
        "allow-origin": ["https://a.example.com", "https://b.example.com"],
        "recordings": "off",
        "demo": False,
    }
    namespace.deploy("install", flags=flags, resources={"limits": {"cpu": "2500m"}})
    pod = Pod(namespace.pods(1)[0], namespace, node)
    assert pod.environment()["DEFILADE_THREADS"] == "3"
    with (
        pod.serving(binary),
        pod.connect() as client,
        client.open(MATCH),
        pytest.raises(defilade.Refused) as refusal,
    ):
        client.open(v1.Open())
    assert refusal.value.code == v1.REFUSAL_CODE_LIMIT


def test_the_namespace_refuses_a_pod_that_is_not_restricted(namespace):
    namespace.deploy("install", securityContext={"allowPrivilegeEscalation": True})
    wait_for(
        "the refusal",
        lambda: "violates PodSecurity" in str(namespace.all("replicaset")),
    )
    assert namespace.all("pods") == []
