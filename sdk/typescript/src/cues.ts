import type * as v1 from "./generated/v1.js";

/**
 * The cues that this machine is to play, each with its instigator's handle.
 *
 * `local` has the handles of the actors that are controlled here. They have played their predicted
 * effects at once, so those are left out and nothing plays twice.
 */
export function* cuesToPlay(
  events: Iterable<v1.Event>,
  local: ReadonlySet<number>,
): Generator<{ actor: number; cue: v1.Cue }> {
  for (const { actor, kind } of events) {
    if (kind.case === "cue" && !(kind.value.predicted && local.has(actor))) {
      yield { actor, cue: kind.value };
    }
  }
}
