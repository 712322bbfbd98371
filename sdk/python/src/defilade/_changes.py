"""Makes whole again the results of a stream that carries only what has changed."""

from functools import cache

from google.protobuf.descriptor import Descriptor

from . import v1


class LastOutputs:
    """The whole outputs of the latest result on one stream."""

    def __init__(self) -> None:
        self._by_handle: dict[int, v1.ActorOutput] = {}

    def fill_in_unchanged(self, result: v1.TickResult) -> None:
        for output in result.actors:
            if (last := self._by_handle.get(output.handle)) is not None:
                _fill_in(output.cover, last.cover)
                _fill_in(output, last)
        # The game may change the result that it is given, so these are copies.
        copies = v1.TickResult(actors=result.actors).actors
        self._by_handle = {output.handle: output for output in copies}


def _fill_in(
    output: v1.ActorOutput | v1.CoverOutput, last: v1.ActorOutput | v1.CoverOutput
) -> None:
    if unchanged := output.unchanged:
        output.unchanged = 0
        for name in _fields_named_by(unchanged, output.DESCRIPTOR):
            part = getattr(output, name)
            part.SetInParent()
            part.MergeFrom(getattr(last, name))


@cache
def _fields_named_by(bits: int, message: Descriptor) -> list[str]:
    return [field.name for field in message.fields if bits >> field.number & 1]
