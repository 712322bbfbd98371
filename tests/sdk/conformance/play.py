"""Plays the recorded match through a driver, smoothly or through every mishap."""

import time
from dataclasses import dataclass, field, fields
from itertools import zip_longest

from defilade import v1
from skirmish.arena import PLAYER

from ..server import Server
from .driver import Driver, Failure, Reply, encode, expect
from .match import MESH, RAW_MOVE, Match

_DEADLINE_MS = "20"
_ACTIONS = "Action.Weapon.Fire", "action.movement.sprint", "Action.Unheard.Of"


@dataclass
class Story:
    """All that a game learned of a match, in order."""

    events: list[v1.Event] = field(default_factory=list)
    results: list[v1.CommandResult] = field(default_factory=list)
    refusals: list[v1.Refusal] = field(default_factory=list)
    names: list[v1.Name] = field(default_factory=list)
    permissions: list[str] = field(default_factory=list)
    last_outputs: list[v1.ActorOutput] = field(default_factory=list)
    state_hash: list[int] = field(default_factory=list)

    def must_equal(self, reference: "Story") -> None:
        for name in (part.name for part in fields(self)):
            pairs = zip_longest(getattr(self, name), getattr(reference, name))
            for index, (got, wanted) in enumerate(pairs):
                expect(f"{name}[{index}]", got, wanted)


class Play:
    """One session of a connected driver."""

    def __init__(self, driver: Driver, match: Match) -> None:
        self.story = Story()
        self._driver, self._match = driver, match
        driver.answer = match.answer
        if match.opening.level.HasField("mesh"):
            driver.ask("upload", encode(MESH))
        opened = v1.Opened.FromString(driver.ask("open", encode(match.opening)).payload)
        self.session_id = opened.session_id
        self.story.names += opened.names
        self._played = 0

    def until(self, index: int) -> None:
        """Plays the ticks before this one."""
        while self._played < index:
            self._take(self._driver.ask("tick", self._next(), "-", wanted="fresh"))

    def finish(self) -> Story:
        self.until(len(self._match.ticks))
        return self.close()

    def close(self) -> Story:
        self.story.state_hash.append(int(self._driver.ask("close").words[0]))
        return self.story

    def ask_permissions(self) -> None:
        for actor in PLAYER, "nobody":
            for action in _ACTIONS:
                verdict = self._driver.ask("permitted", actor, action).words[0]
                self.story.permissions.append(verdict)

    def send_a_bad_tick(self) -> None:
        refusal = self._driver.refusal("tick", encode(v1.Tick(dt=-1)), "-")
        expect("what was refused", "dt" in refusal.field, True)
        self.story.refusals.append(refusal)

    def tick_while_down(self, server: Server) -> None:
        server.kill()
        self._driver.write("tick", self._next(), "-")
        server.start()
        self._take(self._driver.read())

    def kill_with_a_tick_unread(self, server: Server) -> None:
        server.freeze()
        self._driver.ask("submit", self._next())
        self._driver.ask("poll", wanted="none")
        server.restart()
        self._poll_until_level()

    def kill_at_the_next_probe(self, server: Server) -> None:
        def answer(probe: v1.Probe) -> v1.Answer:
            self._driver.answer = self._match.answer
            server.restart()
            return self._match.answer(probe)

        self._driver.answer = answer

    def miss_deadlines(self, server: Server) -> None:
        """One tick is late, so the next two are merged."""
        self.until(self._match.merged - 1)
        server.freeze()
        first, second = self._match.halves()
        self._stale(self._next())
        moving = self._stale(encode(first)).actors[0].cover
        expect("a stale frame's move input", moving.move_input, RAW_MOVE)
        self._driver.ask("submit", encode(second))
        self._played += 1
        self._driver.ask("poll", wanted="none")
        server.thaw()
        self._poll_until_level()

    def _next(self) -> str:
        self._played += 1
        return encode(self._match.ticks[self._played - 1])

    def _stale(self, tick: str) -> v1.TickResult:
        reply = self._driver.ask("tick", tick, _DEADLINE_MS, wanted="stale")
        result = v1.TickResult.FromString(reply.payload)
        news = [*result.events, *result.results, *result.refusals]
        expect("what a stale frame says happened", news, [])
        expect(
            "a stale frame's positions",
            [actor.position for actor in result.actors],
            [actor.position for actor in self.story.last_outputs],
        )
        return result

    def _poll_until_level(self) -> None:
        """Polls until the result of the last tick that was submitted has come."""
        while True:
            reply = self._driver.ask("poll", wanted=None)
            if reply.kind == "none":
                time.sleep(0.002)
            elif self._take(reply).tick >= self._played:
                return

    def _take(self, reply: Reply) -> v1.TickResult:
        if reply.kind != "fresh":
            raise Failure(
                f"tick {self._played} gave no fresh frame, but {reply!s:.300}"
            )
        result = v1.TickResult.FromString(reply.payload)
        self.story.events += result.events
        self.story.results += result.results
        self.story.refusals += result.refusals
        self.story.names += result.names
        self.story.last_outputs = list(result.actors)
        return result
