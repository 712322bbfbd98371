"""All that joins Panda3D to Defilade: one frame's exchange."""

from defilade import Frame, Session, v1

from .character import Character
from .physics import Physics

LONGEST_STEP_S = 0.25


class Engine:
    """Open the session with engine traces, and `physics.answer` as its callback."""

    def __init__(self, session: Session, physics: Physics) -> None:
        self._session = session
        self._physics = physics
        self.characters = {
            actor.handle: Character(physics, actor) for actor in session.opened.actors
        }

    def frame(self, tick: v1.Tick, deadline: float | None = None) -> Frame:
        """Reports the bodies, plays the tick, and moves them as its outputs say."""
        for handle, character in self.characters.items():
            tick.inputs.add(handle=handle, body=character.report())
        frame = self._session.tick(tick, deadline)
        outputs = {actor.handle: actor for actor in frame.result.actors}
        for handle in self.characters.keys() - outputs.keys():
            self.characters.pop(handle).remove()
        for handle, actor in outputs.items():
            if handle not in self.characters:
                self.characters[handle] = Character(self._physics, actor)
        if dt := min(tick.dt, LONGEST_STEP_S):
            for handle, character in self.characters.items():
                character.obey(outputs[handle].cover, dt)
            self._physics.step(dt)
            for character in self.characters.values():
                character.settle(dt)
        return frame
