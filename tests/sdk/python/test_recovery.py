"""Connections behind a balancer, and what only a scripted service can show."""

import os
import threading
import time
from contextlib import contextmanager

import defilade
import pytest
from defilade import v1

from ..balancer import Balancer
from ..scripted import scripted_service
from ..server import Server

TICK = v1.Tick(dt=0.02)
LARGEST_SNAPSHOT_BYTES = 256 << 20


@contextmanager
def serving(**methods):
    with scripted_service(**methods) as endpoint, defilade.connect(endpoint) as client:
        yield client


def wait_for(condition):
    until = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < until
        time.sleep(0.01)


def test_a_session_keeps_its_old_connection_until_it_ends(binary, server):
    with (
        Server(binary, "--max-sessions=1") as small,
        Balancer(small.endpoint, server.endpoint) as balancer,
        defilade.connect(balancer.endpoint) as client,
    ):
        first = client.open(v1.Open(), resume=None)
        dropped_watcher = client.watch(first.id)
        second = client.open(v1.Open(), resume=None)
        assert [summary.session_id for summary in client.list_sessions()] == [second.id]
        del dropped_watcher
        wait_for(lambda: small.metric("watchers") == 0)
        assert first.tick(TICK).result.tick == 1
        assert first.close()
        wait_for(lambda: balancer.connections_to(small.endpoint) == 0)


def test_closing_a_client_ends_its_old_connections_too(binary, server):
    with (
        Server(binary, "--max-sessions=1") as small,
        Balancer(small.endpoint, server.endpoint) as balancer,
    ):
        with defilade.connect(balancer.endpoint) as client:
            sessions = [client.open(v1.Open()) for _ in range(2)]
        wait_for(lambda: balancer.connections_to(small.endpoint) == 0)
        for session in sessions:
            with pytest.raises(defilade.Error, match="the client is closed"):
                session.tick(TICK)


def test_sessions_that_lose_one_connection_share_the_next(server):
    with (
        Balancer(server.endpoint) as balancer,
        defilade.connect(balancer.endpoint) as client,
    ):
        sessions = [client.open(v1.Open()) for _ in range(10)]
        balancer.cut()
        assert [session.tick(TICK).result.tick for session in sessions] == [1] * 10
        assert balancer.connections_to(server.endpoint) == 1


def test_many_connections_leave_no_socket_or_thread(binary):
    def in_use():
        return len(os.listdir("/proc/self/fd")) + len(os.listdir("/proc/self/task"))

    with (
        Server(binary, "--max-sessions=1") as full,
        defilade.connect(full.endpoint) as client,
    ):
        resident = client.open(v1.Open())
        before = in_use()
        for _ in range(10):
            with pytest.raises(defilade.Refused):
                client.open(v1.Open())
        assert full.metric('refusals_total{code="limit"}') == 80
        # gRPC's own pool of threads may grow by a few.
        wait_for(lambda: in_use() < before + 20)
        assert resident.close()


def test_connecting_leaves_a_replica_whose_handshake_hangs(binary, server):
    with (
        Server(binary) as frozen,
        Balancer(frozen.endpoint, server.endpoint) as balancer,
    ):
        frozen.freeze()
        with defilade.connect(balancer.endpoint, retry_for=18) as client:
            assert client.open(v1.Open()).close()


@pytest.mark.parametrize("resume", [None, defilade.ResumePolicy()])
@pytest.mark.parametrize("reason", ["SHUTDOWN", "UNAVAILABLE"])
def test_an_open_passes_replicas_that_cannot_take_it(reason, resume):
    heard = []

    def play(requests, _context):
        heard.append(next(requests).WhichOneof("kind"))
        if len(heard) < 8:
            yield v1.PlayResponse(closed={"reason": f"CLOSE_REASON_{reason}"})
        else:
            yield v1.PlayResponse(opened={"session_id": "eighth"})

    with serving(Play=play) as client:
        assert client.open(v1.Open(), resume=resume).id == "eighth"
    assert heard == ["open"] * 8


def test_a_loss_is_reported_without_blocking_to_a_service_that_never_answers():
    closes, may_end = [], threading.Event()

    def play(requests, _context):
        if next(requests).HasField("open"):
            yield v1.PlayResponse(opened={}, digest=1)
            return
        yield v1.PlayResponse(resumed={"opened": {}, "epoch": 2}, digest=2)
        closes.append(next(requests))
        may_end.wait()

    with serving(Play=play) as client:
        try:
            session = client.open(v1.Open())
            session.submit(TICK)
            # A poll that waited for the answer would end in the error.
            wait_for(lambda: session.poll() or closes)
            with pytest.raises(defilade.SessionClosed, match="it is lost"):
                session.tick(TICK)
        finally:
            may_end.set()
    assert closes == [v1.PlayRequest(close={"lost": True})]


def test_an_expired_session_names_the_flag():
    assert str(defilade.SessionClosed(v1.CLOSE_REASON_EXPIRED)) == (
        "the session is closed: it expired, as its host was away for longer than "
        "the service's --keep-lost-session"
    )


def test_the_largest_snapshot_is_received_and_sent():
    def export(_request, _context):
        return v1.ExportSnapshotResponse(snapshot=bytes(LARGEST_SNAPSHOT_BYTES))

    def play(requests, _context):
        yield v1.PlayResponse(opened={"tick": len(next(requests).open.snapshot)})

    with serving(ExportSnapshot=export, Play=play) as client:
        opening = v1.Open(snapshot=client.export_snapshot("large").snapshot)
        assert client.open(opening, resume=None).opened.tick == LARGEST_SNAPSHOT_BYTES
