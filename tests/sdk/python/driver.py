"""The Python SDK's driver for the conformance suite, whose README has the protocol."""

import base64
import sys

import defilade
from defilade import v1
from google.protobuf.message import Message


def encode(message: Message) -> str:
    return base64.b64encode(message.SerializeToString()).decode() or "-"


def decode(word: str) -> bytes:
    return b"" if word == "-" else base64.b64decode(word)


def ask_the_suite(probe: v1.Probe) -> v1.Answer:
    print("probe", encode(probe), flush=True)
    return v1.Answer.FromString(decode(sys.stdin.readline().strip()))


def describe(frame: defilade.Frame | None) -> str:
    if frame is None:
        return "none"
    return f"{'stale' if frame.is_stale else 'fresh'} {encode(frame.result)}"


class Driver:
    client: defilade.Client
    session: defilade.Session
    watcher: defilade.Watcher

    def obey(self, words: list[str]) -> str:
        match words:
            case ["connect"]:
                self.client = defilade.connect()
            case ["upload", file]:
                return f"ok {self.client.upload_level(decode(file)).hash}"
            case ["open", word]:
                message = v1.Open.FromString(decode(word))
                self.session = self.client.open(message, answer=ask_the_suite)
                return f"ok {encode(self.session.opened)}"
            case ["tick", word, ms]:
                tick = v1.Tick.FromString(decode(word))
                deadline = None if ms == "-" else int(ms) / 1000
                return describe(self.session.tick(tick, deadline))
            case ["submit", word]:
                self.session.submit(v1.Tick.FromString(decode(word)))
            case ["poll"]:
                return describe(self.session.poll())
            case ["permitted", actor, action]:
                return "ok yes" if self.session.permitted(actor, action) else "ok no"
            case ["has_tag", actor, name]:
                return "ok yes" if self.session.has_tag(actor, name) else "ok no"
            case ["watch", word]:
                asked = v1.WatchRequest.FromString(decode(word))
                self.watcher = self.client.watch(asked.session_id, probes=asked.probes)
            case ["next"]:
                return f"ok {encode(next(self.watcher))}"
            case ["close"]:
                return f"ok {self.session.close() or 0}"
            case _:
                sys.exit(f"unknown line: {words}")
        return "ok"


def main() -> None:
    driver = Driver()
    while line := sys.stdin.readline():
        try:
            reply = driver.obey(line.split())
        except defilade.Refused as error:
            reply = f"error refused {encode(error.refusal)}"
        except defilade.SessionClosed as error:
            reply = f"error closed {error.reason}"
        except defilade.Error as error:
            reply = f"error other {' '.join(str(error).split())}"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
