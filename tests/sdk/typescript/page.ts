// What browser.test.ts runs in Chromium.

import { type Client, connect, type Init, type Session, v1 } from "@defilade/sdk";

const WALL_X = 100;

/** The page's physics: an endless wall on an endless floor. */
function answer({ query }: v1.Probe): Init<v1.Answer> | undefined {
  if (query.case !== "cast" || !query.value.origin || !query.value.direction) return undefined;
  const { origin, direction, length, radius } = query.value;
  const planes = [
    { gap: WALL_X - origin.x, speed: direction.x, normal: { x: -1, y: 0, z: 0 }, object: 1n },
    { gap: origin.z, speed: -direction.z, normal: { x: 0, y: 0, z: 1 }, object: 2n },
  ];
  const [hit] = planes
    .map(({ gap, speed, normal, object }) => ({ distance: (gap - radius) / speed, normal, object }))
    .filter(({ distance }) => distance > 0 && distance <= length)
    .sort((one, other) => one.distance - other.distance);
  if (!hit) return undefined;
  const along = (axis: "x" | "y" | "z") =>
    origin[axis] + direction[axis] * hit.distance - hit.normal[axis] * radius;
  const point = { x: along("x"), y: along("y"), z: along("z") };
  return { found: { case: "hit", value: { ...hit, point } } };
}

/** Walks into cover, with the page as the engine. `disturb` is awaited in the middle. */
async function play(session: Session, disturb: () => Promise<void>) {
  const events = [];
  let x = 0;
  for (let count = 0; count < 30; count++) {
    if (count === 4) await disturb();
    const body = { position: { x }, grounded: true };
    const input = {
      who: { case: "actor", value: "hero" },
      buttons: { cover: true },
      body,
    } as const;
    const frame = await session.tick({ dt: 1 / 30, inputs: [input] });
    x += (frame.actors.get("hero")?.cover?.desiredVelocity?.x ?? 0) / 30;
    events.push(...frame.events.map(describe));
  }
  return { events, stateHash: await session.close() };
}

function describe({ tick, kind }: v1.Event): string {
  return `${tick} ${kind.case}`;
}

function open(client: Client): Promise<Session> {
  const actors = [{ id: "hero", position: {} }];
  return client.open({ seed: 1n, traces: v1.Traces.ENGINE, actors }, { answer });
}

async function watch(client: Client, sessionId: string) {
  const watcher = await client.watch(sessionId);
  return async () => {
    const seen = [];
    for await (const { kind } of watcher) {
      if (kind.case === "update") seen.push(...kind.value.events.map(describe));
    }
    return seen;
  };
}

export interface Visit {
  endpoint: string;
  token: string;
  readToken: string;
  mesh: string;
}

declare const restartServer: () => Promise<void>;

export async function visit({ endpoint, token, readToken, mesh }: Visit) {
  using client = await connect({ endpoint, token });
  using reader = await connect({ endpoint, token: readToken });
  using stranger = await connect({ endpoint });
  const denial = await stranger.listSessions().catch((error: Error) => error.name);

  // The reader may not upload, so its upload succeeds only by being skipped.
  const file = new TextEncoder().encode(mesh);
  const hashes = [(await client.uploadLevel(file)).hash, (await reader.uploadLevel(file)).hash];

  const session = await open(client);
  const readAll = await watch(reader, session.id);
  const smooth = await play(session, async () => {});
  const watched = await readAll();
  const disturbed = await play(await open(client), restartServer);
  return { hasSubtle: "subtle" in crypto, denial, hashes, smooth, watched, disturbed };
}

export async function knock(endpoint: string): Promise<string> {
  return connect({ endpoint, retryForMs: 0 }).then(() => "connected", String);
}
