// A session's changes as a tuning file.

import type { SessionTuning, Tree } from "./settings.js";

export const OWN_TABLES =
  "This session has its own tables of states, overlays, actions or rules. They are not in the file.";

export function tuningFile({ changes, own_tables }: SessionTuning): string {
  const notes = ["A Defilade tuning: what differs from the defaults."];
  if (own_tables) notes.push(OWN_TABLES);
  const body = linesOf(changes);
  return `${[...notes.map((note) => `# ${note}`), ...(body.length ? body : ["{}"])].join("\n")}\n`;
}

function linesOf(tree: Tree): string[] {
  return Object.entries(tree).flatMap(([key, value]) => {
    const isPlain = /^[a-z]\w*$/.test(key) && !/^(true|false|null)$/.test(key);
    const name = isPlain ? key : JSON.stringify(key);
    const inner = typeof value === "object" ? linesOf(value) : [];
    if (inner.length === 0) return [`${name}: ${JSON.stringify(value)}`];
    return [`${name}:`, ...inner.map((line) => `  ${line}`)];
  });
}
