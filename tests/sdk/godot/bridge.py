"""Lets `defilade run` play and judge scenarios in Godot.

To the runner, the bridge is a service that hosts the level and moves the bodies. It
leaves both to `project/scenario_host.gd`, which uses the add-on as a game would.
"""

import json
import socket
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from defilade import v1

from ..runner_service import RunnerService, object_number, serving
from .engine import UNPACED, Project
from .values import Converter, from_text, to_text

LONGEST_STEP_S = 0.25
DEFAULT_BODY = {"radius_cm": 30, "standing_height_cm": 172}


@contextmanager
def bridge(project: Project, log: Path) -> Iterator[str]:
    """Gives the endpoint for the runner. What Godot prints goes to `log`."""
    with socket.create_server(("127.0.0.1", 0)) as listener, log.open("w") as out:
        listener.settimeout(60)
        port = str(listener.getsockname()[1])
        command = project.command(*UNPACED, "-s", "scenario_host.gd", "--", port)
        with subprocess.Popen(
            command, stdout=out, stderr=out, env=project.environment()
        ) as godot:
            try:
                connection, _ = listener.accept()
                connection.settimeout(120)
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                with connection, serving(_Bridge(connection, project)) as endpoint:
                    yield endpoint
                    # It would complain of a connection that closes first.
                    godot.kill()
                    godot.wait()
            finally:
                godot.kill()


class _Bridge(RunnerService):
    def __init__(self, connection: socket.socket, project: Project) -> None:
        super().__init__()
        self._stream = connection.makefile("rwb")
        self._folder = project.folder

    def play(
        self, opening: v1.Open, ticks: Iterator[v1.Tick]
    ) -> Iterator[v1.PlayResponse]:
        self._convert = Converter(opening.coordinates)
        self._tunings = [json.loads(opening.tuning.text or "{}")]
        self._profiles: dict[str, str] = {}
        level, self._time = opening.level, 0.0
        shapes = list(level.shapes)
        if level.HasField("mesh"):
            shapes.append(v1.Shape(mesh=level.mesh))
        self._ask(
            open={"tuning": opening.tuning.text, "seed": opening.seed % 2**63},
            generate_cover_nodes=level.generate_cover_nodes,
            commands=[{"add_shape": self._shape(it)} for it in shapes]
            + [{"spawn": self._spawn(it)} for it in opening.actors]
            + [
                {"add_cover_node": self._convert.dictionary(it)}
                for it in level.cover_nodes
            ],
        )
        actors = [{"handle": self._convert.number(it.id)} for it in opening.actors]
        opened = {"actors": actors, "names": self._convert.take_names()}
        yield v1.PlayResponse(opened=opened)
        for number, tick in enumerate(ticks, 1):
            yield v1.PlayResponse(result=self._tick(tick, number))

    def _tick(self, tick: v1.Tick, number: int) -> v1.TickResult:
        convert, dt = self._convert, min(tick.dt, LONGEST_STEP_S)
        reply = self._ask(
            dt=dt,
            commands=[self._command(it) for it in tick.commands],
            inputs=[convert.dictionary(it) for it in tick.inputs],
        )
        self._time += dt
        result = v1.TickResult(tick=number, time=self._time, hitch=tick.dt > dt)
        convert.fill(result, {key: reply[key] for key in ("actors", "results")})
        result.actors.sort(key=lambda actor: actor.handle)
        for event in reply["events"]:
            own = {key: event.pop(key) for key in ("tick", "index", "actor")}
            convert.fill(result.events.add(), own | {event.pop("kind"): event})
        result.names.extend(convert.take_names())
        return result

    def _ask(self, **request: object) -> Any:
        sizes = {id: self._size(profile) for id, profile in self._profiles.items()}
        text = to_text(request | {"sizes": sizes}).encode()
        self._stream.write(struct.pack("<I", len(text)) + text)
        self._stream.flush()
        (length,) = struct.unpack("<I", self._stream.read(4))
        reply = from_text(self._stream.read(length).decode())
        for id, instance in reply["objects"].items():
            self._convert.objects[instance] = object_number(id) if id else 0
        return reply

    def _command(self, command: v1.Command) -> dict[str, Any]:
        match command.WhichOneof("kind"):
            case "add_shape":
                return {"add_shape": self._shape(command.add_shape)}
            case "spawn":
                return {"spawn": self._spawn(command.spawn)}
            case "set_tuning":
                self._tunings.append(json.loads(command.set_tuning.text))
            case "set_profile":
                self._profiles[command.set_profile.actor] = command.set_profile.profile
        return self._convert.dictionary(command)

    def _spawn(self, spawn: v1.Spawn) -> dict[str, Any]:
        self._profiles[spawn.id] = spawn.profile
        return {"weapons": None} | self._convert.dictionary(spawn) | {"movement": None}

    def _size(self, profile: str) -> list[float]:
        """The radius and the height that a game would give the actor's capsule."""
        body = dict(DEFAULT_BODY)
        profiles = [it.get("profiles", {}).get(profile) for it in self._tunings]
        for layer in self._tunings + [it for it in profiles if isinstance(it, dict)]:
            body |= layer.get("body") or {}
        return [body[key] / 100 for key in DEFAULT_BODY]

    def _shape(self, shape: v1.Shape) -> dict[str, Any]:
        given = self._convert.dictionary(shape)
        if shape.HasField("mesh"):
            own = Converter(shape.mesh.coordinates or v1.COORDINATES_GODOT)
            scale = own.unit_m * (shape.mesh.scale or 1)
            units = v1.Vec3(x=1), v1.Vec3(y=1), v1.Vec3(z=1)
            given["mesh"]["axes"] = [own.vector(it, scale) for it in units]
            (self._folder / shape.mesh.hash).write_bytes(self.files[shape.mesh.hash])
        return given
