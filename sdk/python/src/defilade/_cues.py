"""Which effects a machine plays."""

from collections.abc import Container, Iterable, Iterator

from . import v1


def cues_to_play(
    events: Iterable[v1.Event], local: Container[int]
) -> Iterator[tuple[int, v1.Cue]]:
    """The cues that this machine is to play, each with its instigator's handle.

    `local` has the handles of the actors that are controlled here. They have played
    their predicted effects at once, so those are left out and nothing plays twice.
    """
    for event in events:
        if event.HasField("cue") and not (event.cue.predicted and event.actor in local):
            yield event.actor, event.cue
