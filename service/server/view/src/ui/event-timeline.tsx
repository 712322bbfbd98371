import { useState } from "preact/hooks";
import { COLORS } from "../model/colors.js";
import type { Match } from "../model/match.js";
import { narrate } from "../model/narrate.js";
import { type Entry, SUBJECTS, type Subject } from "../model/timeline.js";
import { clock } from "../model/words.js";
import { Dot, Section, Toggle, toggled } from "./parts.js";

const STRIP_S = 30;
const MOST_LINES = 80;
const SUBJECT_COLORS: Record<Subject, string> = {
  cover: COLORS.cover,
  state: COLORS.aim,
  weapon: COLORS.shot,
  ai: COLORS.path,
};

export function EventTimeline({ match, handle }: { match: Match; handle: number }) {
  const [shown, setShown] = useState<ReadonlySet<Subject>>(new Set(SUBJECTS));
  // The list holds still under the pointer, so that it can be read.
  const [heldAt, setHeldAt] = useState(Infinity);
  const entries = [...shown]
    .flatMap((subject) => match.timeline.of(handle, subject))
    .filter(({ time }) => time <= heldAt)
    .sort((a, b) => Number(b.event.tick - a.event.tick) || b.event.index - a.event.index);
  const marks = (subject: Subject) =>
    match.timeline
      .of(handle, subject)
      .map(({ time }) => `M${(time - match.time + STRIP_S).toFixed(2)} 0v1`)
      .join("");
  return (
    <Section title="Timeline">
      {SUBJECTS.map((subject) => (
        <div key={subject} class="lane">
          <Toggle isOn={shown.has(subject)} onClick={() => setShown(toggled(shown, subject))}>
            <Dot color={SUBJECT_COLORS[subject]} />
            {subject}
          </Toggle>
          <svg viewBox={`0 0 ${STRIP_S} 1`} preserveAspectRatio="none" role="img">
            <title>The last {STRIP_S} seconds</title>
            <path d={marks(subject)} stroke={SUBJECT_COLORS[subject]} />
          </svg>
        </div>
      ))}
      <ol
        class="events"
        onPointerEnter={() => setHeldAt(match.time)}
        onPointerLeave={() => setHeldAt(Infinity)}
      >
        {linesOf(entries, handle, match).map(({ entry: { event, time, subject }, text, count }) => (
          <li key={`${event.tick} ${event.index}`} title={`Tick ${event.tick}`}>
            <small>{clock(time)}</small>
            <Dot color={SUBJECT_COLORS[subject]} />
            <span>
              {text} {count > 1 && <small>×{count}</small>}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** A burst of fire repeats a few lines, so a line joins an equal one among the last three. */
function linesOf(entries: Entry[], handle: number, match: Match) {
  const lines: { entry: Entry; text: string; count: number }[] = [];
  for (const entry of entries) {
    if (lines.length === MOST_LINES) break;
    const text = narrate(entry.event, handle, match);
    const recent = lines.slice(entry.subject === "weapon" ? -3 : -1);
    const same = recent.find((line) => line.text === text);
    if (same) same.count += 1;
    else lines.push({ entry, text, count: 1 });
  }
  return lines;
}
