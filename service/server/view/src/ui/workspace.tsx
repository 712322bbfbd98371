// One session: its header, its picture and its panels. Watching and playing share it.

import { v1 } from "@defilade/sdk";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../model/match.js";
import { LAYERS } from "../scene/layers.js";
import { ActorList } from "./actor-list.js";
import { ActorPanel } from "./actor-panel.js";
import { usePulse } from "./hooks.js";
import { Dot, Toggle, toggled } from "./parts.js";
import { SessionHeader } from "./session-header.js";
import { TuningEditor } from "./tuning-editor.js";
import type { Viewing } from "./use-picture.js";
import { useTuning } from "./use-tuning.js";

const TABS = ["Actors", "Tuning"] as const;

interface Props {
  match: Match;
  viewing: Viewing;
  isReadOnly: boolean;
  /** They lie over the picture. */
  children: ComponentChildren;
}

export function Workspace({ match, viewing, isReadOnly, children }: Props) {
  const { host, choices, choose } = viewing;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Actors");
  const [search, setSearch] = useState("");
  const { tuning, retune } = useTuning(match);
  const { layers, selected } = choices;

  function showSetting(key: string) {
    setSearch(key);
    setTab("Tuning");
  }

  return (
    <div class="workspace">
      <SessionHeader match={match} isReadOnly={isReadOnly} />
      <div class="viewport">
        <div class="picture" ref={host} />
        {children}
        <div class="toolbar top">
          {LAYERS.map(({ name, color, about }) => (
            <Toggle
              key={name}
              title={about}
              isOn={layers.has(name)}
              onClick={() => choose({ layers: toggled(layers, name) })}
            >
              <Dot color={color} />
              {name}
            </Toggle>
          ))}
        </div>
        <Notice match={match} viewing={viewing} />
      </div>
      <aside>
        <div class="tabs" role="tablist">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {tab === "Tuning" ? (
          tuning && (
            <TuningEditor
              sessionId={match.id}
              {...{ tuning, retune, isReadOnly, search, setSearch }}
            />
          )
        ) : selected ? (
          <ActorPanel
            key={selected}
            match={match}
            handle={selected}
            back={() => choose({ selected: 0 })}
            showSetting={showSetting}
          />
        ) : (
          <ActorList match={match} select={(handle) => choose({ selected: handle })} />
        )}
      </aside>
    </div>
  );
}

function Notice({ match, viewing: { fault, picture } }: Pick<Props, "match" | "viewing">) {
  usePulse(300);
  const isEngine = match.summary?.traces === v1.Traces.ENGINE;
  const text =
    match.notice ||
    fault ||
    picture?.level.fault ||
    (picture?.level.isLoading && "Loading the level…") ||
    (isEngine && "The engine keeps this level. Probes show what the actors feel of it.");
  return text ? (
    <p class="notice" role="status">
      {text}
    </p>
  ) : null;
}
