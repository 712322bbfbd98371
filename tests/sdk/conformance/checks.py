"""What every driver must do."""

import hashlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

import defilade
from defilade import v1

from ..server import Server
from .driver import Driver, encode, expect
from .match import MESH, Match
from .play import Play, Story

_CHECKPOINT_S = 0.02
_TOKEN = "a-token-for-the-conformance-suite"
_READ_TOKEN = "a-token-that-only-reads"
_MUST_HAPPEN = {
    *("cover_entered", "cover_left", "corner_turned", "aim_pose_changed"),
    *("shot_fired", "impact", "damage", "reload_started", "activity_changed"),
    *("projectile_spawned", "projectile_bounced", "exploded", "killed", "respawned"),
}


@dataclass(frozen=True)
class Subject:
    """A driver's command, and the server to try it on."""

    command: Sequence[str]
    binary: str
    speaks_websocket: bool

    def server(self, **variables: str) -> Server:
        interval = f"--checkpoint-interval={_CHECKPOINT_S * 1000:.0f}ms"
        return Server(self.binary, interval, variables=variables)

    def endpoint(self, server: Server) -> str:
        return server.websocket if self.speaks_websocket else server.endpoint

    def driver(self, server: Server | None, **variables: str) -> Driver:
        """Without a server, the SDK runs the rules itself."""
        endpoint = self.endpoint(server) if server else "embedded:"
        return Driver(self.command, {"DEFILADE_ENDPOINT": endpoint, **variables})

    @contextmanager
    def connected(self) -> Iterator[tuple[Server, Driver]]:
        with self.server() as server, self.driver(server) as driver:
            driver.ask("connect")
            yield server, driver


Teller: TypeAlias = Callable[[Subject, Match], Story]


def smooth_match(subject: Subject, match: Match) -> Story:
    with subject.connected() as (_, driver):
        return _play_smoothly(driver, match)


def embedded_match(subject: Subject, match: Match) -> Story:
    with subject.driver(None) as driver:
        driver.ask("connect")
        return _play_smoothly(driver, match)


def _play_smoothly(driver: Driver, match: Match) -> Story:
    play = Play(driver, match)
    play.until(10)
    play.send_a_bad_tick()
    play.ask_permissions()
    play.until(match.merged + 10)
    play.ask_permissions()
    return play.finish()


def match_with_kills_and_missed_deadlines(subject: Subject, match: Match) -> Story:
    with subject.connected() as (server, driver):
        play = Play(driver, match)
        play.until(1)
        play.tick_while_down(server)
        play.until(10)
        play.send_a_bad_tick()
        play.ask_permissions()
        # Checkpoints are written meanwhile, so that the SDK forgets some of its tail.
        for index in range(20, 60, 10):
            play.until(index)
            time.sleep(2 * _CHECKPOINT_S)
        play.kill_with_a_tick_unread(server)
        play.miss_deadlines(server)
        play.until(match.merged + 10)
        play.ask_permissions()
        play.kill_at_the_next_probe(server)
        play.until(match.merged + 40)
        play.tick_while_down(server)
        return play.finish()


def must_be_rich(story: Story) -> None:
    """Guards the suite itself: equal stories prove little if little happens in them."""
    kinds = {event.WhichOneof("kind") for event in story.events}
    expect("the kinds of event that the match lacks", _MUST_HAPPEN - kinds, set())
    refused = [it.refusal.code for it in story.results if it.HasField("refusal")]
    expect("the refused commands", refused, [v1.REFUSAL_CODE_UNKNOWN] * 2)
    expect("the refusals, of which one is the bad tick", len(story.refusals), 1)
    expect("the answers to `permitted`", set(story.permissions), {"yes", "no"})
    expect("whether there is a state hash", story.state_hash != [0], True)


def upload_skips_a_known_hash(subject: Subject, _: Match) -> None:
    # Larger than a message may be, so that it has to be sent in chunks.
    file = MESH + b"# padding\n" * 10_000
    digest = [hashlib.sha256(file).hexdigest()]
    tokens = {"DEFILADE_TOKEN": _TOKEN, "DEFILADE_READ_TOKEN": _READ_TOKEN}
    with Server(subject.binary, "--max-message-size=64KiB", variables=tokens) as server:
        with subject.driver(server, DEFILADE_TOKEN=_TOKEN) as driver:
            driver.ask("connect")
            expect("the hash", driver.ask("upload", encode(file)).words, digest)
            refusal = driver.refusal("upload", encode(b"f 1 2 3\n"))
            expect("the refusal of a bad file", refusal.code, v1.REFUSAL_CODE_INVALID)
        # This token cannot upload, so only an upload that is skipped succeeds.
        with subject.driver(server, DEFILADE_TOKEN=_READ_TOKEN) as driver:
            driver.ask("connect")
            driver.ask("upload", encode(MESH), wanted="error")
            expect("the hash", driver.ask("upload", encode(file)).words, digest)


def a_watcher_sees_each_event_once(subject: Subject, match: Match) -> None:
    with subject.connected() as (_, driver):
        play = Play(driver, match)
        driver.ask("watch", encode(v1.WatchRequest(session_id=play.session_id)))
        messages = [v1.WatchResponse.FromString(driver.ask("next").payload)]
        expect("the first message", messages[0].WhichOneof("kind"), "baseline")
        play.until(60)
        story = play.close()
        while not messages[-1].HasField("closed"):
            messages.append(v1.WatchResponse.FromString(driver.ask("next").payload))
        seen = [event for message in messages for event in message.update.events]
        Story(events=seen).must_equal(Story(events=story.events))


def a_watcher_gets_probes_if_it_asks(subject: Subject, _: Match) -> None:
    hero = v1.Spawn(id="hero", position={}, cover_target=True)
    with subject.connected() as (_server, driver):
        driver.ask("open", encode(v1.Open(session_id="seen", actors=[hero])))
        for probes in False, True:
            request = v1.WatchRequest(session_id="seen", probes=probes)
            driver.ask("watch", encode(request))
            driver.ask("next")
            driver.ask("tick", encode(v1.Tick(dt=0.1)), "-", wanted="fresh")
            update = v1.WatchResponse.FromString(driver.ask("next").payload).update
            expect("whether the update has probes", bool(update.probes), probes)


def a_tag_matches_in_any_case_and_by_its_parents(subject: Subject, _: Match) -> None:
    flag = v1.Command(set_flag=v1.SetFlag(actor="hero", tag="Web.Legs.Left"))
    verdicts = {
        **dict.fromkeys(("Web.Legs.Left", "web.LEGS", "Web"), "yes"),
        **dict.fromkeys(("Web.Leg", "Web.", "Legs", "Web.Legs.Left.Foot"), "no"),
        "State.Cover": "no",
    }
    with subject.connected() as (_server, driver):
        driver.ask("open", encode(v1.Open(actors=[v1.Spawn(id="hero")])))
        driver.ask("tick", encode(v1.Tick(commands=[flag])), "-", wanted="fresh")
        got = {name: driver.ask("has_tag", "hero", name).words[0] for name in verdicts}
        expect("the answers to `has_tag`", got, verdicts)
        expect("an unknown actor", driver.ask("has_tag", "nobody", "Web").words, ["no"])


def a_refusal_takes_no_other_waiting_tick_with_it(subject: Subject, _: Match) -> None:
    def tick(*commands: v1.Command, look: float = 1.0, sequence: int = 0) -> str:
        entry = v1.Input(actor="hero", look={"x": look}, sequence=sequence)
        return encode(v1.Tick(dt=0.01, inputs=[entry], commands=commands))

    with subject.connected() as (server, driver):
        driver.ask("open", encode(v1.Open(actors=[v1.Spawn(id="hero")])))
        server.freeze()
        retunes = [tick(v1.Command(set_tuning={}))] * 20
        for word in *retunes, tick(sequence=7), tick(look=math.nan):
            driver.ask("submit", word)
        server.thaw()
        reply = driver.ask("tick", tick(), "-", wanted="fresh")
        result = v1.TickResult.FromString(reply.payload)
        got = len(result.results), len(result.refusals), result.actors[0].sequence
        expect("the results, the refusals and the sequence", got, (20, 1, 7))


def errors_are_typed(subject: Subject, _: Match) -> None:
    with subject.connected() as (server, driver):
        twins = v1.Open(actors=[v1.Spawn(id="twin", position={})] * 2)
        refusal = driver.refusal("open", encode(twins))
        expect("the code", refusal.code, v1.REFUSAL_CODE_DUPLICATE)
        expect("the field", "actors[1]" in refusal.field, True)
        driver.ask("open", encode(v1.Open(session_id="doomed")))
        with defilade.connect(server.endpoint) as admin:
            admin.close_session("doomed")
        reply = driver.ask("tick", encode(v1.Tick(dt=0.01)), "-", wanted="error")
        expect("the error", reply.words, ["closed", str(v1.CLOSE_REASON_ADMIN)])


def the_token_comes_from_the_environment(subject: Subject, match: Match) -> None:
    with subject.server(DEFILADE_TOKEN=_TOKEN) as server:
        with subject.driver(server, DEFILADE_TOKEN=_TOKEN) as driver:
            driver.ask("connect")
            play = Play(driver, match)
            play.until(3)
            play.tick_while_down(server)
            play.close()
        with subject.driver(server, DEFILADE_TOKEN=_TOKEN[::-1]) as driver:
            reply = driver.ask("connect", wanted=None)
            if reply.kind == "ok":
                reply = driver.ask("open", encode(v1.Open()), wanted=None)
            expect("a wrong token", [reply.kind, *reply.words[:1]], ["error", "other"])


def the_first_connection_is_retried(subject: Subject, _: Match) -> None:
    with subject.server() as server:
        server.kill()
        with subject.driver(server) as driver:
            driver.write("connect")
            time.sleep(1)
            server.start()
            expect("the reply to `connect`", driver.read().kind, "ok")
            driver.ask("open", encode(v1.Open()))
            driver.ask("close")


CALLS = [
    upload_skips_a_known_hash,
    a_watcher_sees_each_event_once,
    a_watcher_gets_probes_if_it_asks,
    a_tag_matches_in_any_case_and_by_its_parents,
    a_refusal_takes_no_other_waiting_tick_with_it,
    errors_are_typed,
    the_token_comes_from_the_environment,
    the_first_connection_is_retried,
]
