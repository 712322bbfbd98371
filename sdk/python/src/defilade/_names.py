"""A session's name tables."""

from collections.abc import Iterable

from . import v1


class Names:
    """The names behind the numbers in a session's outputs and events."""

    def __init__(self) -> None:
        self._texts: dict[tuple[int, int], str] = {}
        self._numbers: dict[tuple[int, str], int] = {}
        self._action_bits: dict[str, int] = {}

    def text(self, table: v1.NameTable, number: int) -> str | None:
        """The name that has this number."""
        return self._texts.get((table, number))

    def number(self, table: v1.NameTable, text: str) -> int | None:
        """The number of this name. For an id that was used again, it is the latest."""
        return self._numbers.get((table, text))

    def permitted(self, state: v1.StateOutput, action: str) -> bool:
        """Whether this state allows `action`, in any case. An unknown one is not."""
        bit = self._action_bits.get(action.lower())
        bits = int.from_bytes(state.permitted, "little")
        return bit is not None and bool(bits >> bit & 1)

    def has_tag(self, state: v1.StateOutput, name: str) -> bool:
        """Whether this state has the tag or flag `name`, or one beneath it.

        "State.Cover" matches "State.Cover.Low". Case is ignored.
        """
        tags = (self.text(v1.NAME_TABLE_TAGS, number) for number in state.tags)
        start = f"{name.lower()}."
        return any(f"{tag.lower()}.".startswith(start) for tag in tags if tag)

    def learn(self, names: Iterable[v1.Name]) -> None:
        """Takes in the entries that a message carries."""
        for name in names:
            self._texts[name.table, name.number] = name.text
            key = name.table, name.text
            self._numbers[key] = max(name.number, self._numbers.get(key, 0))
            if name.table == v1.NAME_TABLE_ACTIONS:
                self._action_bits[name.text.lower()] = name.number
