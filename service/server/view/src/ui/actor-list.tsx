import { useState } from "preact/hooks";
import { teamColor } from "../model/colors.js";
import { isInCover, type Match } from "../model/match.js";
import { coverWords, stateWords } from "../model/words.js";
import { usePulse } from "./hooks.js";
import { Badge, Dot, Meter } from "./parts.js";

const MOST_SHOWN = 100;

export function ActorList({ match, select }: { match: Match; select: (handle: number) => void }) {
  usePulse(250);
  const [search, setSearch] = useState("");
  const found = [...match.actors.values()].filter(({ handle }) =>
    `${match.actorName(handle)} ${match.team(handle)}`.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <div class="panel actors">
      <input
        type="search"
        placeholder="Find an actor or a team"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {found.slice(0, MOST_SHOWN).map((actor) => {
        const { handle, health, state, cover, ai } = actor;
        const color = teamColor(match.team(handle));
        return (
          <button key={handle} type="button" onClick={() => select(handle)}>
            <span class="name">
              <Dot color={color} />
              <bdi>{match.actorName(handle)}</bdi>
            </span>
            <Badge tone={isInCover(actor) ? "good" : ""}>{coverWords(cover)}</Badge>
            <small class="name">
              {ai && "bot · "}
              {stateWords(match, state?.current)}
            </small>
            <Meter share={health / match.maxHealth(handle)} color={color} />
          </button>
        );
      })}
      {found.length === 0 && <small>No actors.</small>}
      {found.length > MOST_SHOWN && <small>and {found.length - MOST_SHOWN} more</small>}
    </div>
  );
}
