// The colours that the scene and the panels share.

export const COLORS = {
  cover: "#3fd6a8",
  edge: "#ffd166",
  aim: "#f78cff",
  blocked: "#ff6b6b",
  shot: "#ffe3a3",
  blast: "#ff9f43",
  shield: "#8fe3ff",
  node: "#8ea3c4",
  path: "#7cc7ff",
  probe: "#b6f36b",
  white: "#ffffff",
} as const;

const NAMED_TEAMS = new Map([
  ["", "#c9ced8"],
  ["blue", "#4f9dff"],
  ["red", "#ff6459"],
  ["green", "#5ed36a"],
  ["yellow", "#f4cf4a"],
]);

export function teamColor(team: string): string {
  const hash = [...team].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) % 9973, 0);
  // The golden angle keeps names that differ in one letter far apart.
  return NAMED_TEAMS.get(team.toLowerCase()) ?? `hsl(${Math.round(hash * 137.5) % 360}, 75%, 62%)`;
}
