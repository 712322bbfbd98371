"""The suite's end of the line protocol."""

import base64
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Self

from defilade import v1
from google.protobuf.message import Message

from ..server import environment

_PATIENCE_S = 120


class Failure(Exception):
    """A driver did not do what it must."""


class Reply(NamedTuple):
    kind: str
    words: list[str]

    @property
    def payload(self) -> bytes:
        return decode(self.words[-1])


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise Failure(f"{what}\n  wanted {wanted!s:.800}\n  got    {got!s:.800}")


def encode(content: Message | bytes) -> str:
    wire = content if isinstance(content, bytes) else content.SerializeToString()
    return base64.b64encode(wire).decode() or "-"


def decode(word: str) -> bytes:
    return b"" if word == "-" else base64.b64decode(word)


def _no_probes(probe: v1.Probe) -> v1.Answer:
    raise Failure(f"no probe was expected, but this came:\n{probe}")


class Driver:
    def __init__(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        self.answer: Callable[[v1.Probe], v1.Answer] = _no_probes
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment(**variables),
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._watchdog = threading.Timer(_PATIENCE_S, self._process.kill)
        self._watchdog.start()

    def write(self, *words: str) -> None:
        print(*words, file=self._input, flush=True)

    def read(self) -> Reply:
        """The next reply. Probes that come before it are answered."""
        while words := self._output.readline().split():
            if words[0] != "probe":
                return Reply(words[0], words[1:])
            self.write(encode(self.answer(v1.Probe.FromString(decode(words[1])))))
        raise Failure(f"the driver ended, or took more than {_PATIENCE_S} s")

    def ask(self, *words: str, wanted: str | None = "ok") -> Reply:
        self.write(*words)
        reply = self.read()
        if wanted and reply.kind != wanted:
            expect(f"the reply to `{words[0]}`", reply, wanted)
        return reply

    def refusal(self, *words: str) -> v1.Refusal:
        reply = self.ask(*words, wanted="error")
        expect(f"the error of `{words[0]}`", reply.words[0], "refused")
        return v1.Refusal.FromString(reply.payload)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: object, _traceback: object) -> None:
        if error is not None:
            self._process.kill()
        self._process.communicate()
        self._watchdog.cancel()
        if error is None:
            expect("the driver's exit status", self._process.returncode, 0)
