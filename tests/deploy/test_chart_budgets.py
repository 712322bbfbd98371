"""The chart's defaults cover what the service may take, by the flags that its pods run with."""

import re

import pytest

from .charts import example
from .processes import run

MIB = 1 << 20
UNITS = {"": 1, "s": 1, "m": 60, "Mi": MIB, "Gi": 1 << 30}
# Beside its recording: docs/performance.md has 242 KiB, and a checkpoint is a copy of that.
SESSION_BYTES = 2 * MIB
# The binary's 21 MiB, the recordings' two queues of 64 MiB, and messages under way.
BASE_BYTES = 256 * MIB
# The largest snapshot as it came, as it is decoded, and as it is read. Four saves take less.
PASSING_BYTES = 3 * 260 * MIB
# The peak of an upload with as many triangles as the service allows.
LARGEST_LEVEL_BYTES = 1293 * MIB
# What docs/server.md allows the process after --shutdown-timeout.
EXIT_SECONDS = 3


def amount(text):
    """In bytes or seconds, from a flag or from a quantity of Kubernetes."""
    number, unit = re.fullmatch(r"([\d.]+) ?(\w*?)B?", text).groups()
    return float(number) * UNITS[unit]


class Service:
    def __init__(self, pod, binary):
        self.spec = pod["spec"]
        containers = self.spec.get("initContainers", []) + self.spec["containers"]
        (self.container,) = (it for it in containers if it["name"] == "defilade")
        usage = run(binary, "serve", "--help")
        defaults = {
            found[1]: found[2]
            for part in re.split(r"\n +(?=--[a-z-]+ <)", usage)
            if (
                found := re.match(
                    r'(--[a-z-]+) .*?\[default:\s+"?(.*?)"?[],]', part, re.DOTALL
                )
            )
        }
        given = dict(each.partition("=")[::2] for each in self.container["args"])
        self._flags = defaults | given

    def flag(self, name):
        return amount(self._flags[f"--{name}"])

    def resource(self, bound, name):
        return amount(self.container["resources"][bound][name])


@pytest.fixture(params=["volume", "redis", "sidecar"])
def service(request, namespace, node, binary):
    if request.param == "sidecar":
        namespace.deploy("install", example("deployment", namespace, node), replicas=1)
    else:
        secret = "redis" if request.param == "redis" else ""
        namespace.deploy("install", store={"redis": {"existingSecret": secret}})
    return Service(namespace.pods(1)[0], binary)


def test_the_memory_and_the_disk_cover_the_budgets(service, namespace):
    count, levels = service.flag("max-sessions"), service.flag("level-budget")
    sessions = count * (service.flag("recording-memory") + SESSION_BYTES)
    sessions += service.flag("recording-pool")
    assert levels >= LARGEST_LEVEL_BYTES
    most = levels + sessions + BASE_BYTES + PASSING_BYTES
    assert service.resource("limits", "memory") >= most
    if "initContainers" not in service.spec:
        assert service.resource("requests", "memory") >= sessions + BASE_BYTES

    recordings = service.flag("recording-disk")
    (volume,) = (it for it in service.spec["volumes"] if it["name"] == "defilade-state")
    if "persistentVolumeClaim" in volume:
        size = amount(namespace.one("pvc")["spec"]["resources"]["requests"]["storage"])
        # Two checkpoints are kept while a third is written.
        assert size >= recordings + levels + count * 3 * SESSION_BYTES
    else:
        assert volume["emptyDir"] == {}
        if "initContainers" not in service.spec:
            assert service.resource("requests", "ephemeral-storage") > recordings


def test_a_stuck_service_is_restarted_before_its_matches_expire(service):
    stopping = service.flag("shutdown-timeout") + EXIT_SECONDS
    if hook := service.container.get("lifecycle"):
        stopping += hook["preStop"]["sleep"]["seconds"]
    assert service.spec["terminationGracePeriodSeconds"] > stopping

    probe = service.container["livenessProbe"]
    probing = probe["periodSeconds"] * probe["failureThreshold"]
    outage = service.flag("stuck-timeout") + probing + stopping
    assert outage < service.flag("keep-lost-session")
