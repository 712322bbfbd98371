// A session's settings as a flat list, each with what the schema says of it.

export type Value = number | boolean | string;
export interface Tree {
  [key: string]: Tree | Value;
}

export interface SessionTuning {
  settings: Tree;
  changes: Tree;
  own_tables: boolean;
}

export interface Schema {
  type?: string | string[];
  description?: string;
  default?: Value;
  minimum?: number;
  maximum?: number;
  anyOf?: { enum?: string[] }[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

export interface Setting {
  path: string[];
  /** Its section, weapon or profile, such as `cover` or `weapons.rifle`. */
  group: string;
  /** The rest of its path. */
  key: string;
  value: Value;
  /** The default, or in a profile the session's own value. */
  base: Value;
  schema: Schema;
}

const PROFILED = ["body", "cover", "combat", "ai", "state"];

/** The first suffix that fits holds. */
const UNITS = [
  ["_cm_s2", "cm/s²"],
  ["_cm_s", "cm/s"],
  ["_deg_per_s", "°/s"],
  ["_deg_s", "°/s"],
  ["_per_s", "/s"],
  ["_per_minute", "/min"],
  ["_deg_per_round", "°"],
  ["_cm", "cm"],
  ["_deg", "°"],
  ["_s", "s"],
  ["_bpm", "bpm"],
  ["_hz", "Hz"],
  ["_dot", "cos"],
  ["_multiplier", "×"],
] as const;

export const unitOf = (key: string) => UNITS.find(([suffix]) => key.endsWith(suffix))?.[1] ?? "";

/** Weapons and profiles can have any name, `constructor` included. */
const own = <T>(map: Record<string, T> | undefined, key: string) =>
  map && Object.hasOwn(map, key) ? map[key] : undefined;

export function valueAt(tree: Tree | Value | undefined, path: string[]): Value | undefined {
  const found = path.reduce((at, key) => (typeof at === "object" ? own(at, key) : undefined), tree);
  return typeof found === "object" ? undefined : found;
}

function schemaAt(schema: Schema, path: string[]): Schema {
  return path.reduce((at, key) => own(at.properties, key) || at.additionalProperties || {}, schema);
}

function leaves(tree: Tree | Value, path: string[] = []): [string[], Value][] {
  if (typeof tree !== "object") return [[path, tree]];
  return Object.entries(tree).flatMap(([key, branch]) => leaves(branch, [...path, key]));
}

export function listSettings(settings: Tree, defaults: Tree, root: Schema): Setting[] {
  const setting = (path: string[], value: Value, known: Value | undefined): Setting => {
    const depth = PROFILED.includes(path[0] ?? "") ? 1 : 2;
    const schema = schemaAt(root, path);
    const [group, key] = [path.slice(0, depth).join("."), path.slice(depth).join(".")];
    return { path, group, key, value, schema, base: known ?? schema.default ?? value };
  };
  const { profiles = {}, ...sections } = settings;
  const shared = leaves(sections);
  const inherited = shared.filter(([path]) => PROFILED.includes(path[0] ?? ""));
  const ofProfile = (name: string) =>
    inherited.map(([path, base]) =>
      setting(["profiles", name, ...path], valueAt(profiles, [name, ...path]) ?? base, base),
    );
  return [
    ...shared.map(([path, value]) => setting(path, value, valueAt(defaults, path))),
    ...Object.keys(profiles).flatMap(ofProfile),
  ];
}

export function treeOf(entries: [path: string[], value: Value][]): Tree {
  const root: Tree = Object.create(null);
  for (const [path, value] of entries) {
    let at = root;
    for (const key of path.slice(0, -1)) {
      at[key] ??= Object.create(null);
      at = at[key] as Tree;
    }
    at[path.at(-1) ?? ""] = value;
  }
  return root;
}
