"""What a game gets back for a tick."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from . import v1
from ._names import Names


class Frame:
    """The actors and events after a tick."""

    def __init__(self, result: v1.TickResult, names: Names, *, is_stale: bool) -> None:
        self.result = result
        """The whole message, with the command results and the refusals."""
        self.is_stale = is_stale
        """The deadline passed: these are the last outputs, moving by the raw input."""
        self._names = names

    @cached_property
    def actors(self) -> Mapping[str, v1.ActorOutput]:
        """Every actor, by its id."""
        return {
            self._names.text(v1.NAME_TABLE_ACTORS, actor.handle) or "": actor
            for actor in self.result.actors
        }

    @property
    def events(self) -> Sequence[v1.Event]:
        """What happened since the last fresh frame, in order."""
        return self.result.events

    def __repr__(self) -> str:
        return f"<Frame of tick {self.result.tick}{', stale' if self.is_stale else ''}>"
