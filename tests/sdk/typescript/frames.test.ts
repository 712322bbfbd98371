// What the conformance suite leaves out of a frame.

import assert from "node:assert/strict";
import { type Init, ProbesUnanswered, Refused, v1 } from "@defilade/sdk";
import { check, ENGINE, HOSTED, poll, tick } from "./fixtures.js";

const grpc = { transports: ["grpc" as const] };

check(
  "a tap survives being merged",
  async ({ client }) => {
    const session = await client.open(HOSTED);
    await session.tick(tick(0.25));
    session.submit(tick());
    session.submit(tick(0.02, { buttons: { fire: true } }));
    const { result, events } = await session.tick(tick(0.02, { buttons: {} }));
    assert.equal(events.filter(({ kind }) => kind.case === "shotFired").length, 1);
    assert.deepEqual([result.tick, result.time.toFixed(3)], [3n, "0.310"]);
  },
  grpc,
);

check(
  "a merge does not press a held button again",
  async ({ client }) => {
    const session = await client.open(HOSTED);
    const hold = (dt: number) => tick(dt, { buttons: { jump: true } });
    for (let count = 0; count < 8; count++) await session.tick(hold(0.25));
    session.submit(hold(0.01));
    session.submit(hold(0.01));
    const hero = (await session.tick(hold(0.01))).actors.get("hero");
    assert.deepEqual([hero?.grounded, hero?.cover?.jump], [true, false]);
  },
  grpc,
);

check(
  "a bad tick is refused alone, and one that cannot be encoded is never sent",
  async ({ client }) => {
    const session = await client.open(HOSTED);
    for (const waiting of [tick(), tick(), tick(Number.NaN)]) session.submit(waiting);
    assert.throws(() => session.submit(tick(0.02, { sequence: -1 })), /sequence/);
    const { result } = await session.tick(tick());
    assert.deepEqual([result.tick, result.time.toFixed(3)], [3n, "0.060"]);
    assert.equal(result.refusals.length, 1);
    assert.match(result.refusals[0]?.field ?? "", /dt/);
  },
  grpc,
);

check("a stale frame follows the raw input and does not jump again", async ({ server, client }) => {
  const session = await client.open(HOSTED);
  await session.tick(tick(0.25));
  const fresh = (await session.tick(tick(0.02, { presses: { jump: 1 } }))).actors.get("hero");
  await server.freeze();
  const frame = await session.tick(tick(0.02, { move: { y: -3 } }), { deadlineMs: 0 });
  const stale = frame.actors.get("hero")?.cover;
  assert.deepEqual([frame.isStale, fresh?.cover?.jump, stale?.jump], [true, true, false]);
  assert.equal(stale?.desiredVelocity?.y, -Number(fresh?.cover?.maxSpeed));
  server.thaw();
  // Nothing else in this loop gives the event loop a turn.
  let next = frame;
  while (next.isStale) next = await session.tick({ dt: 0 }, { deadlineMs: 0 });
  assert.ok(next.result.tick >= 3n);
});

check(
  "probes wait for a callback that works",
  async ({ client }) => {
    const session = await client.open(ENGINE);
    await assert.rejects(session.tick(tick(0.02, { body: { grounded: true } })), ProbesUnanswered);
    session.answer = () => assert.fail("no physics");
    assert.throws(() => session.poll(), /no physics/);
    session.answer = () => Promise.resolve({}) as Init<v1.Answer>;
    assert.throws(() => session.poll(), /cannot be async/);
    session.answer = () => undefined;
    const { result } = await poll(session);
    assert.deepEqual([result.tick, result.refusals], [1n, []]);
  },
  grpc,
);

check(
  "an oversized tick is refused and the session goes on",
  async ({ client }) => {
    const session = await client.open(HOSTED);
    const kind = { case: "setTuning", value: { text: " ".repeat(70_000) } } as const;
    await assert.rejects(
      session.tick({ commands: [{ kind }] }),
      (error) => error instanceof Refused && error.code === v1.RefusalCode.LIMIT,
    );
    assert.equal((await session.tick(tick())).result.tick, 1n);
  },
  { flags: ["--max-message-size=64KiB"] },
);

check("closing ends a tick that is being awaited", async ({ client }) => {
  const session = await client.open(HOSTED);
  const ended = assert.rejects(session.tick(tick()), { reason: v1.CloseReason.HOST });
  assert.ok(await session.close());
  await ended;
  assert.equal(await session.close(), undefined);
});
