// Type-checks the committed JSON against @grafana/schema. That package has types and no validator,
// so each file becomes a TypeScript literal.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const LITERALS = "dist/literals.ts";

// JSON holds an enum's value, which TypeScript does not take for the enum's member.
const PRELUDE = `
import type { Dashboard } from "@grafana/schema";
type Json<T> = T extends string ? \`\${T}\` : T extends object ? { [K in keyof T]: Json<T[K]> } : T;
`;

const literals = readdirSync("json").map((name) => {
  const json = readFileSync(`json/${name}`, "utf8");
  return `export const ${name.replace(/\W/g, "_")}: Json<Dashboard> = ${json};`;
});
writeFileSync(LITERALS, [PRELUDE, ...literals].join("\n"));

const flags = ["--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
process.exitCode = spawnSync("tsc", [...flags, LITERALS], { stdio: "inherit" }).status ?? 1;
