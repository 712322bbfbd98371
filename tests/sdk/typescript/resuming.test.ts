import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync } from "node:fs";
import * as net from "node:net";
import { describe, type TestContext, test } from "node:test";
import { connect, LinkLost, v1 } from "@defilade/sdk";
import { WebSocket } from "ws";
import { check, HOSTED, tick } from "./fixtures.js";
import { Server } from "./server.js";

check("a kill, a drain and a retune from elsewhere are resumed", async ({ server, client }) => {
  const session = await client.open(HOSTED);
  await client.retune(session.id, "body: {run_speed_cm_s: 123}");
  assert.equal((await session.tick(tick(0.25))).result.retunes.length, 1);
  await server.restart();
  await session.tick(tick());
  await server.kill("SIGTERM");
  await server.start();
  const frame = await session.tick(tick(0.02, { move: { x: 1 } }));
  assert.equal(frame.result.tick, 3n);
  assert.equal(frame.actors.get("hero")?.cover?.maxSpeed.toFixed(1), "123.0");
});

check("the next call tries a lost link again, if it may be resumed", async ({ server, client }) => {
  const session = await client.open(HOSTED, { resume: { timeoutMs: 100 } });
  const fragile = await client.open(HOSTED, { resume: false });
  await server.kill();
  await assert.rejects(session.tick(tick()), LinkLost);
  await server.start();
  assert.equal((await session.tick(tick())).result.tick, 2n);
  await assert.rejects(fragile.tick(tick()), LinkLost);
  await assert.rejects(fragile.tick(tick()), LinkLost);
});

check("a session that cannot be played again is lost", async ({ server, client }) => {
  const session = await client.open(HOSTED, { resume: { tailBytes: 1 } });
  await session.tick(tick());
  await server.kill();
  rmSync(server.store, { recursive: true });
  await server.start();
  await assert.rejects(session.tick(tick()), { reason: v1.CloseReason.SESSION_LOST });
});

check("a new host takes over", async ({ client }) => {
  const old = await client.open(HOSTED);
  await old.tick(tick());
  await assert.rejects(client.takeOver(old.id, "not-the-token-of-it"), { name: "SessionClosed" });
  const heir = await client.takeOver(old.id, old.resumeToken);
  assert.ok(heir.permitted("hero", "Action.Weapon.Fire"));
  assert.equal((await heir.tick(tick())).result.tick, 2n);
  await assert.rejects(old.tick(tick()), { reason: v1.CloseReason.SUPERSEDED });
});

describe("a link that goes silent is resumed", { concurrency: true, timeout: 60_000 }, () => {
  for (const transport of ["grpc", "websocket"] as const) {
    test(`over ${transport}`, async (context) => {
      const server = await Server.start(context);
      const { endpoint, mute } = await relay(context, server[transport]);
      using client = await connect({ endpoint, WebSocket });
      const session = await client.open(HOSTED);
      await session.tick(tick());
      mute();
      assert.equal((await session.tick(tick())).result.tick, 2n);
    });
  }
});

/** `mute` makes the connections so far drop all replies, and leaves them open. */
async function relay(context: TestContext, target: string) {
  const url = new URL(target);
  const port = Number(url.port);
  const backs: net.Socket[] = [];
  const listener = net.createServer((front) => {
    const back = net.connect(port, url.hostname);
    backs.push(back);
    for (const socket of [front, back]) {
      socket.on("error", () => socket.destroy());
      context.after(() => socket.destroy());
    }
    front.pipe(back).pipe(front);
  });
  context.after(() => listener.close());
  await once(listener.listen(0, url.hostname), "listening");
  url.port = String((listener.address() as net.AddressInfo).port);
  const mute = () => {
    for (const back of backs) back.unpipe();
  };
  return { endpoint: url.href, mute };
}
