"""What every driver must do behind a balancer, with lost matches and with snapshots."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import defilade
from defilade import v1

from ..balancer import Balancer
from ..scripted import scripted_service
from ..server import Server
from ..valkey import valkey
from .checks import Subject
from .driver import Driver, Failure, encode, expect

_PATIENCE_S = 30
_FLOOR = v1.Box(min={"x": -900, "y": -900, "z": -20}, max={"x": 900, "y": 900})
_OPEN = v1.Open(
    session_id="match",
    resume_token="the-same-token-in-every-run",
    level=v1.Level(shapes=[v1.Shape(id="floor", box=_FLOOR)]),
    actors=[v1.Spawn(id="hero", position={}, movement=v1.MOVEMENT_MODE_HOSTED)],
)
_TICK = v1.Tick(dt=0.02, inputs=[v1.Input(actor="hero", move={"x": 1})])
_REFUSED_OPENS = 'refusals_total{code="limit"}'


def a_resume_passes_a_full_replica(subject: Subject) -> None:
    with (
        valkey() as store,
        Server(subject.binary, store=store) as leaving,
        Server(subject.binary, store=store) as empty,
        _full_replica(subject, store) as (full, _),
        _behind_a_balancer(subject, leaving) as (balancer, driver),
    ):
        driver.ask("open", encode(_OPEN))
        ticks = [_tick(driver)]
        balancer.route(*map(subject.endpoint, (full, full, full, empty)))
        leaving.begin_to_stop()

        def has_moved() -> bool:
            ticks.append(_tick(driver))
            return empty.metric("sessions") == 1

        _wait("the session to reach the replica with room", has_moved)
        expect("the ticks", ticks, list(range(1, len(ticks) + 1)))
        turned_away = full.metric('resumes_total{outcome="unavailable"}')
        expect("whether the full replica was tried", turned_away > 0, True)
        _must_disconnect(driver, balancer, subject.endpoint(full))


def an_open_passes_full_replicas_and_disturbs_no_watcher(subject: Subject) -> None:
    with (
        Server(subject.binary) as empty,
        _full_replica(subject) as (full, resident),
        _behind_a_balancer(subject, full) as (balancer, driver),
    ):
        driver.ask("watch", encode(v1.WatchRequest(session_id=resident.id)))
        driver.ask("next")
        balancer.route(*[subject.endpoint(full)] * 6, subject.endpoint(empty))
        driver.ask("open", encode(_OPEN))
        resident.tick(v1.Tick(dt=0.02))
        resident.close()
        seen = [v1.WatchResponse.FromString(driver.ask("next").payload) for _ in "12"]
        kinds = [message.WhichOneof("kind") for message in seen]
        expect("what the watcher saw", kinds, ["update", "closed"])
        # These replicas share no store, so only the newest connection finds the session.
        driver.ask("watch", encode(v1.WatchRequest(session_id=_OPEN.session_id)))
        _must_disconnect(driver, balancer, subject.endpoint(full))


def an_open_is_refused_after_eight_full_replicas(subject: Subject) -> None:
    with (
        Server(subject.binary) as empty,
        _full_replica(subject) as (full, _),
        _behind_a_balancer(subject, full) as (balancer, driver),
    ):
        refusal = driver.refusal("open", encode(_OPEN))
        got = refusal.code, refusal.field
        expect("the refusal", got, (v1.REFUSAL_CODE_LIMIT, "open"))
        expect("the tries", full.metric(_REFUSED_OPENS), 8)
        has_dialled = balancer.accepted[subject.endpoint(full)] >= 8
        expect("whether each try had its own connection", has_dialled, True)
        balancer.route(subject.endpoint(empty))
        driver.ask("open", encode(_OPEN))
        expect("the tries after the next `Open`", full.metric(_REFUSED_OPENS), 8)
        _must_disconnect(driver, balancer, subject.endpoint(full))


def an_open_passes_replicas_that_stop_or_are_unavailable(subject: Subject) -> None:
    reasons = cycle((v1.CLOSE_REASON_SHUTDOWN, v1.CLOSE_REASON_UNAVAILABLE))

    def play(
        requests: Iterator[v1.PlayRequest], _: object
    ) -> Iterator[v1.PlayResponse]:
        next(requests)
        yield v1.PlayResponse(closed=v1.Closed(reason=next(reasons)))

    with (
        scripted_service(Play=play) as unwilling,
        Server(subject.binary) as healthy,
        Balancer(unwilling, unwilling, unwilling, healthy.endpoint) as balancer,
        Driver(subject.command, {"DEFILADE_ENDPOINT": balancer.endpoint}) as driver,
    ):
        driver.ask("connect")
        driver.ask("open", encode(_OPEN))
        _must_disconnect(driver, balancer, unwilling)


def a_match_that_plays_differently_is_reported_as_lost(subject: Subject) -> None:
    with _restarted_with_another_tuning(subject) as (server, driver):
        _must_end(driver, v1.CLOSE_REASON_SESSION_LOST)
        _must_have_counted_a_loss(server)


def a_loss_that_is_found_while_closing_is_reported(subject: Subject) -> None:
    with _restarted_with_another_tuning(subject) as (server, driver):
        expect("the state hash", driver.ask("close").words, ["0"])
        _must_have_counted_a_loss(server)


def a_checkpoint_from_before_the_tail_is_reported_as_lost(subject: Subject) -> None:
    with subject.connected() as (server, driver), tempfile.TemporaryDirectory() as old:
        driver.ask("open", encode(_OPEN))
        _play_past_checkpoints(server, driver)
        server.freeze()
        shutil.copytree(server.store, old, dirs_exist_ok=True)
        server.thaw()
        _play_past_checkpoints(server, driver)
        server.kill()
        shutil.rmtree(server.store)
        shutil.copytree(old, server.store)
        server.start()
        _must_end(driver, v1.CLOSE_REASON_SESSION_LOST)
        _must_have_counted_a_loss(server)


def a_host_that_was_away_too_long_hears_that_it_expired(subject: Subject) -> None:
    flags = "--keep-lost-session=500ms", "--checkpoint-interval=20ms"
    with (
        Server(subject.binary, *flags) as server,
        _behind_a_balancer(subject, server) as (balancer, driver),
    ):
        driver.ask("open", encode(_OPEN))
        _play_past_checkpoints(server, driver)
        balancer.route()
        balancer.cut()
        expired = 'sessions_closed_total{reason="expired"}'
        _wait("the session to expire", lambda: server.metric(expired))
        balancer.route(subject.endpoint(server))
        _must_end(driver, v1.CLOSE_REASON_EXPIRED)


def a_paused_game_that_polls_resumes_its_link(subject: Subject) -> None:
    with (
        Server(subject.binary, "--checkpoint-interval=20ms") as server,
        _behind_a_balancer(subject, server) as (balancer, driver),
    ):
        driver.ask("open", encode(_OPEN))
        _play_past_checkpoints(server, driver)
        last = _tick(driver)

        def has_resumed(times: int) -> bool:
            driver.ask("poll", wanted="none")
            return server.metric('resumes_total{outcome="resumed"}') >= times

        balancer.cut()
        _wait("a resume after a broken link", lambda: has_resumed(1))
        server.kill()
        server.start()
        _wait("a resume after a restart", lambda: has_resumed(1))
        expect("the next tick", _tick(driver), last + 1)


def an_open_of_a_match_that_has_begun_is_refused(subject: Subject) -> None:
    with (
        subject.connected() as (server, driver),
        defilade.connect(server.endpoint) as client,
    ):
        earlier = client.open(_OPEN)
        earlier.tick(_TICK)
        _must_be_a_duplicate(driver.refusal("open", encode(_OPEN)))
        expect("the first host's next tick", earlier.tick(_TICK).result.tick, 2)


def a_retried_open_of_a_match_that_has_begun_is_refused(subject: Subject) -> None:
    with (
        subject.server() as server,
        defilade.connect(server.endpoint) as client,
        Server(subject.binary) as dead,
        _behind_a_balancer(subject, dead) as (balancer, driver),
    ):
        client.open(_OPEN).tick(_TICK)
        dead.kill()
        balancer.route(subject.endpoint(dead), subject.endpoint(server))
        _must_be_a_duplicate(driver.refusal("open", encode(_OPEN)))


def a_snapshot_may_be_larger_than_a_message(subject: Subject) -> None:
    with subject.connected() as (_, driver):
        refusal = driver.refusal("open", encode(v1.Open(snapshot=bytes(5 << 20))))
        # Only a service that has read the bytes can tell that they are no snapshot.
        got = refusal.code, refusal.field
        expect("the refusal", got, (v1.REFUSAL_CODE_INVALID, "snapshot"))


def a_reply_may_be_larger_than_the_largest_snapshot(subject: Subject) -> None:
    def play(
        requests: Iterator[v1.PlayRequest], _: object
    ) -> Iterator[v1.PlayResponse]:
        next(requests)
        reply = v1.PlayResponse(opened=v1.Opened(session_id="large"))
        # An unknown field of 256 MiB, which the driver does not have to print.
        reply.MergeFromString(b"\xfa\x7f\x80\x80\x80\x80\x01" + bytes(256 << 20))
        yield reply

    with (
        scripted_service(Play=play) as endpoint,
        Driver(subject.command, {"DEFILADE_ENDPOINT": endpoint}) as driver,
    ):
        driver.ask("connect")
        opened = v1.Opened.FromString(driver.ask("open", encode(_OPEN)).payload)
        expect("the session", opened.session_id, "large")


@contextmanager
def _full_replica(
    subject: Subject, store: str | None = None
) -> Iterator[tuple[Server, defilade.Session]]:
    with (
        Server(subject.binary, "--max-sessions=1", store=store) as server,
        defilade.connect(server.endpoint) as client,
    ):
        yield server, client.open(v1.Open(session_id="resident"))


@contextmanager
def _behind_a_balancer(
    subject: Subject, first: Server
) -> Iterator[tuple[Balancer, Driver]]:
    with (
        Balancer(subject.endpoint(first)) as balancer,
        Driver(subject.command, {"DEFILADE_ENDPOINT": balancer.endpoint}) as driver,
    ):
        driver.ask("connect")
        yield balancer, driver


@contextmanager
def _restarted_with_another_tuning(subject: Subject) -> Iterator[tuple[Server, Driver]]:
    """Before its first checkpoint, a match is played again from its start."""
    with tempfile.TemporaryDirectory() as folder:
        tuning = Path(folder, "tuning.yaml")
        tuning.write_text("body: {run_speed_cm_s: 300}")
        flags = f"--tuning={tuning}", "--checkpoint-interval=30s"
        with (
            Server(subject.binary, *flags) as server,
            subject.driver(server) as driver,
        ):
            driver.ask("connect")
            driver.ask("open", encode(_OPEN))
            for _ in range(3):
                _tick(driver)
            server.kill()
            tuning.write_text("body: {run_speed_cm_s: 200}")
            server.start()
            yield server, driver


def _tick(driver: Driver) -> int:
    reply = driver.ask("tick", encode(_TICK), "-", wanted="fresh")
    return v1.TickResult.FromString(reply.payload).tick


def _play_past_checkpoints(server: Server, driver: Driver) -> None:
    """Afterwards the SDK has dropped its `Open` and the earlier ticks of its tail."""
    checkpoints = "checkpoint_duration_seconds_count"
    enough = server.metric(checkpoints) + 4
    _tick_until(driver, "checkpoints", lambda: server.metric(checkpoints) > enough)
    _tick(driver)


def _must_end(driver: Driver, reason: v1.CloseReason) -> None:
    reply = driver.ask("tick", encode(_TICK), "-", wanted="error")
    expect("the error", reply.words, ["closed", str(reason)])


def _must_have_counted_a_loss(server: Server) -> None:
    """It does not wait, since a host may exit as soon as it has heard of the loss."""
    reasons = "session_lost", "host"
    got = [server.metric(f'sessions_closed_total{{reason="{it}"}}') for it in reasons]
    expect("the sessions closed as lost, and by their host", got, [1, 0])
    expect("the losses", server.metric('sessions_lost_total{cause="diverged"}'), 1)


def _must_be_a_duplicate(refusal: v1.Refusal) -> None:
    expect("the code", refusal.code, v1.REFUSAL_CODE_DUPLICATE)
    names_both = "over" in refusal.rule and "close" in refusal.rule.lower()
    expect(f"whether `{refusal.rule}` names taking over and closing", names_both, True)


def _must_disconnect(driver: Driver, balancer: Balancer, backend: str) -> None:
    # A driver with an event loop closes sockets only while it obeys a line.
    _tick_until(
        driver, "old connections to close", lambda: not balancer.connections_to(backend)
    )


def _tick_until(driver: Driver, what: str, has_happened: Callable[[], bool]) -> None:
    _wait(what, lambda: _tick(driver) and has_happened())


def _wait(what: str, has_happened: Callable[[], object]) -> None:
    until = time.monotonic() + _PATIENCE_S
    while not has_happened():
        if time.monotonic() > until:
            raise Failure(f"waited {_PATIENCE_S} s for {what}")
        time.sleep(0.01)


CHECKS = [
    a_resume_passes_a_full_replica,
    an_open_passes_full_replicas_and_disturbs_no_watcher,
    an_open_is_refused_after_eight_full_replicas,
    a_match_that_plays_differently_is_reported_as_lost,
    a_loss_that_is_found_while_closing_is_reported,
    a_checkpoint_from_before_the_tail_is_reported_as_lost,
    a_host_that_was_away_too_long_hears_that_it_expired,
    a_paused_game_that_polls_resumes_its_link,
    an_open_of_a_match_that_has_begun_is_refused,
    a_retried_open_of_a_match_that_has_begun_is_refused,
    a_snapshot_may_be_larger_than_a_message,
]
# The scripted service does not speak WebSocket.
GRPC_CHECKS = [
    an_open_passes_replicas_that_stop_or_are_unavailable,
    a_reply_may_be_larger_than_the_largest_snapshot,
]
