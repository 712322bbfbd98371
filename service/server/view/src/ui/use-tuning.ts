import { useRef } from "preact/hooks";
import type { Match } from "../model/match.js";
import { api } from "../service/api.js";
import type { SessionTuning, Tree } from "../tuning/settings.js";
import { usePoll, useRedraw } from "./hooks.js";

/** Keeps `match.tuning` fresh, since the host, a file or another page can retune too. */
export function useTuning(match: Match) {
  const redraw = useRedraw();
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  // One request at a time, so that an older answer never replaces a newer one.
  function inTurn(ask: () => Promise<SessionTuning>): Promise<void> {
    const done = queue.current.then(async () => {
      match.tuning = await ask();
      redraw();
    });
    queue.current = done.catch(() => {});
    return done;
  }

  usePoll(() => inTurn(() => api.tuning(match.id)), 2_000, [match]);
  const retune = (changes: Tree) => inTurn(() => api.retune(match.id, changes));
  return { tuning: match.tuning, retune };
}
