#!/usr/bin/env python3
"""Plays a session with nothing but stubs from the stock gRPC generator.

This script is the engine: it moves the body and answers the probes, in a level of a
floor and one endless low wall. Its hero takes cover, aims over the wall and shoots.

Usage: python_client.py BINARY
"""

import contextlib
import importlib
import queue
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

PROTO = Path(__file__).resolve().parents[2] / "proto"
DT_S = 1 / 60
# Unreal's coordinates: centimetres, X forward, Z up.
RADIUS_CM = 30.0
ENDLESS_CM = 1e6

Vector: TypeAlias = tuple[float, float, float]
# The generated classes exist only while this script runs, so they have no static type.
Message: TypeAlias = Any
Fields: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Block:
    """A box along the axes."""

    number: int
    low: Vector
    high: Vector


FLOOR = Block(1, (-ENDLESS_CM, -ENDLESS_CM, -100), (ENDLESS_CM, ENDLESS_CM, 0))
WALL = Block(2, (100, -ENDLESS_CM, 0), (140, ENDLESS_CM, 110))


def vec3(vector: Vector | list[float]) -> Fields:
    return dict(zip("xyz", vector, strict=True))


def axes(vector: Message) -> Vector:
    return (vector.x, vector.y, vector.z)


def sweep(cast: Message, block: Block) -> Fields | None:
    """Meets a cast with a block, as a ray against the block grown by the radius."""
    origin, direction = axes(cast.origin), axes(cast.direction)
    enter, leave, face = 0.0, cast.length, None
    for axis in range(3):
        low, high = block.low[axis] - cast.radius, block.high[axis] + cast.radius
        if direction[axis] == 0:
            if not low < origin[axis] < high:
                return None
            continue
        near, far = sorted(
            (end - origin[axis]) / direction[axis] for end in (low, high)
        )
        if near >= enter:
            enter, face = near, axis
        leave = min(leave, far)
    if enter >= leave:
        return None
    if face is None:
        return {"distance": 0, "object": block.number, "started_inside": True}
    centre = [
        start + step * enter for start, step in zip(origin, direction, strict=True)
    ]
    point = [
        min(max(centre[axis], block.low[axis]), block.high[axis]) for axis in range(3)
    ]
    normal = [0.0, 0.0, 0.0]
    normal[face] = -1.0 if direction[face] > 0 else 1.0
    return {
        "distance": enter,
        "object": block.number,
        "point": vec3(point),
        "normal": vec3(normal),
    }


def answer(probe: Message) -> Fields:
    hits = [hit for block in (FLOOR, WALL) if (hit := sweep(probe.cast, block))]
    return {"hit": min(hits, key=lambda hit: hit["distance"])} if hits else {}


class Engine:
    """The host of one session, with one body to move."""

    def __init__(self, endpoint: str) -> None:
        grpc = importlib.import_module("grpc")
        stubs = importlib.import_module("defilade.v1.service_pb2_grpc")
        self.request = importlib.import_module("defilade.v1.service_pb2").PlayRequest
        self.requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self.channel = grpc.insecure_channel(endpoint, [("grpc.enable_http_proxy", 0)])
        stub = stubs.DefiladeServiceStub(self.channel)
        self.replies = stub.Play(iter(self.requests.get, None), timeout=60)
        self.body: Fields = {"position": vec3((0, 0, 0)), "grounded": True}
        self.events: list[Message] = []
        self.probe_rounds = 0

    def ask(self, **fields: Fields) -> Message:
        self.requests.put(self.request(**fields))
        reply = next(self.replies)
        expect(not reply.HasField("refusal"), "the message is taken", reply)
        return reply

    def play(self, seconds: float, **held: bool) -> Message:
        """Holds some buttons for a while, and returns the hero's last output."""
        for _ in range(round(seconds / DT_S)):
            hero = {"actor": "hero", "buttons": held, "body": self.body}
            reply = self.ask(tick={"dt": DT_S, "inputs": [hero]})
            while reply.HasField("probes"):
                answers = [answer(probe) for probe in reply.probes.probes]
                reply = self.ask(answers={"answers": answers})
            result = reply.result
            expect(not result.refusals, "inputs and answers are taken", result.refusals)
            self.events += result.events
            self.probe_rounds += result.probe_rounds
            self.move(result.actors[0].cover)
        return result.actors[0]

    def move(self, cover: Message) -> None:
        before, wanted = self.body["position"], cover.desired_velocity
        x = min(before["x"] + wanted.x * DT_S, WALL.low[0] - RADIUS_CM)
        self.body |= {
            "position": vec3((x, before["y"] + wanted.y * DT_S, 0)),
            "velocity": vec3(((x - before["x"]) / DT_S, wanted.y, 0)),
            "facing": cover.facing,
            "crouched": cover.crouch,
        }

    def saw(self, kind: str) -> list[Message]:
        return [getattr(event, kind) for event in self.events if event.HasField(kind)]

    def hang_up(self) -> None:
        self.requests.put(None)
        self.channel.close()


def expect(holds: object, what: str, evidence: object) -> None:
    if not holds:
        sys.exit(f"expected that {what}, but got:\n{evidence}")


def play_match(engine: Engine) -> None:
    cover = importlib.import_module("defilade.v1.cover_pb2")
    hero = {"id": "hero", "position": vec3((0, 0, 0)), "weapons": {"names": ["rifle"]}}
    foe = {"id": "foe", "position": vec3((600, 0, 0))}
    opened = engine.ask(open={"traces": "TRACES_ENGINE", "actors": [hero, foe]}).opened

    engine.play(0.1, cover=True)
    hidden = engine.play(1.0)
    expect(
        hidden.cover.phase == cover.COVER_PHASE_COVER, "the hero is in cover", hidden
    )
    expect(hidden.cover.object == WALL.number, "the cover is the wall", hidden)
    expect(
        hidden.cover.low and hidden.crouched, "the hero crouches at low cover", hidden
    )

    aiming = engine.play(0.5, aim=True)
    expect(
        aiming.cover.aim_pose == cover.AIM_POSE_OVER, "the hero aims over it", aiming
    )
    after = engine.play(DT_S, aim=True, fire=True)
    expect(after.weapon.ammo == aiming.weapon.ammo - 1, "one round is spent", after)
    hurt = [damage.target for damage in engine.saw("damage")]
    expect(hurt == [opened.actors[1].handle], "the foe is hit once", engine.events)
    expect(engine.probe_rounds > 0, "the engine was asked", engine.probe_rounds)

    closed = engine.ask(close={})
    expect(closed.HasField("closed"), "the session closes", closed)


def generate_stubs(folder: str) -> None:
    files = sorted(str(path) for path in PROTO.glob("defilade/v1/*.proto"))
    outputs = [f"--python_out={folder}", f"--grpc_python_out={folder}"]
    protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTO}"]
    subprocess.run([*protoc, *outputs, *files], check=True)


@contextlib.contextmanager
def serving(binary: str) -> Iterator[str]:
    """Runs a server on free ports, and gives its gRPC address."""
    flags = ["--grpc", "127.0.0.1:0", "--admin", "127.0.0.1:0", "--log-level", "warn"]
    flags += ["--websocket", "127.0.0.1:0"]
    with subprocess.Popen(
        [binary, "serve", *flags], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            line = next(
                (line for line in server.stdout or [] if "Connect to" in line), ""
            )
            expect(line, "the server says where to connect", "nothing")
            yield line.split("http://")[1].strip()
        finally:
            server.terminate()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: python_client.py BINARY")
    with tempfile.TemporaryDirectory() as folder, serving(sys.argv[1]) as endpoint:
        generate_stubs(folder)
        sys.path.insert(0, folder)
        engine = Engine(endpoint)
        try:
            play_match(engine)
        finally:
            engine.hang_up()
    print(f"Python took cover and shot, over {engine.probe_rounds} probe rounds")


if __name__ == "__main__":
    main()
