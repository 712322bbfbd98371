"""The client's side of claimed shots."""

import math

from . import v1

_WORD = 2**64 - 1
_SPREAD = 1


class ClaimBatcher:
    """Numbers one actor's rounds, and gathers their claims until it is time to send.

    A claim holds all pellets of its round, so a trigger pull is never split.
    """

    def __init__(self, actor: str, terms: v1.ClaimTerms) -> None:
        """The terms are in the actor's output, as `weapon.claims`."""
        self._actor = actor
        self._last_shot_id = 0
        self._waiting: list[v1.Command] = []
        self._first_s = 0.0
        self.follow(terms)

    def follow(self, terms: v1.ClaimTerms) -> None:
        """Takes up the terms of a later output, so that a retune reaches the client."""
        self._last_shot_id = max(self._last_shot_id, terms.last_shot_id)
        self._most_waiting = terms.max_unvalidated_shots
        self._interval_s = terms.validation_interval

    @property
    def next_shot_id(self) -> int:
        """The id that the next claim gets, from which its spread is predicted."""
        return min(self._last_shot_id + 1, _WORD)

    def push(self, claim: v1.ClaimShot, now_s: float) -> None:
        """Adds a round at `now_s` on any steady clock, and fills in its actor and id.

        Give it a `fired_time`: `seconds_ago` would not count the wait.
        """
        if not self._waiting:
            self._first_s = now_s
        command = v1.Command(claim_shot=claim)
        command.claim_shot.actor = self._actor
        command.claim_shot.shot_id = self._last_shot_id = self.next_shot_id
        self._waiting.append(command)

    def poll(self, now_s: float) -> list[v1.Command]:
        """The commands to send now. Call it once a frame, after that frame's rounds."""
        is_full = len(self._waiting) >= self._most_waiting
        is_late = now_s - self._first_s >= self._interval_s
        return self.flush() if is_full or is_late else []

    def flush(self) -> list[v1.Command]:
        """All that wait, as before the weapon is dropped."""
        commands, self._waiting = self._waiting, []
        return commands


def pellet_offset(
    seed: int, handle: int, shot_id: int, pellet: int, spread_deg: float
) -> tuple[float, float]:
    """Where a pellet goes, as (right, up) across the aim.

    Its direction is that of `aim + right * R + up * U`, where `aim` is a unit vector,
    `R` is the level unit vector to its right, and `U` is the upward one across both.
    `seed` is the session's, and `handle` the shooter's.
    """

    def roll(index: int) -> float:
        state = _split_mix(seed)
        for word in handle, _SPREAD, shot_id, 2 * pellet + index:
            state = _split_mix(state ^ word)
        return (state >> 11) / (1 << 53)

    off = math.tan(math.radians(spread_deg)) * math.sqrt(roll(0))
    angle = math.tau * roll(1)
    return off * math.cos(angle), off * math.sin(angle)


def _split_mix(state: int) -> int:
    """One step of SplitMix64."""
    mixed = (state + 0x9E3779B97F4A7C15) & _WORD
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _WORD
    return mixed ^ (mixed >> 31)
