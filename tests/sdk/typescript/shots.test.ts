import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { ClaimBatcher, cuesToPlay, pelletOffset, v1 } from "@defilade/sdk";
import { box, check, FLOOR, HOSTED, tick } from "./fixtures.js";

function terms(maxUnvalidatedShots: number): v1.ClaimTerms {
  const fields = { lastShotId: 7n, maxUnvalidatedShots, validationInterval: 0.15 };
  return create(v1.ClaimTermsSchema, fields);
}

function claimsIn(commands: v1.Command[]): string {
  const claims = commands.flatMap(({ kind }) => (kind.case === "claimShot" ? [kind.value] : []));
  return claims.map(({ actor, shotId }) => `${actor} ${shotId}`).join(", ");
}

test("a batch leaves when it is full or its first claim has waited", () => {
  const batcher = new ClaimBatcher("hero", terms(3));
  for (const [nowMs, fires, sent] of [
    [1000, true, ""],
    [1020, true, ""],
    [1040, true, "hero 8, hero 9, hero 10"],
    [2000, true, ""],
    [2160, false, "hero 11"],
    [3000, false, ""],
  ] as const) {
    if (fires) batcher.push({}, nowMs);
    assert.equal(claimsIn(batcher.poll(nowMs)), sent);
  }
});

test("late terms change the batch size and never reuse an id", () => {
  const batcher = new ClaimBatcher("hero", terms(3));
  batcher.push({}, 0);
  batcher.follow(terms(1));
  assert.deepEqual([claimsIn(batcher.poll(0)), batcher.nextShotId], ["hero 8", 9n]);
});

test("only what a local actor has predicted is left out", () => {
  const cue = (actor: number, tag: number, predicted: boolean) =>
    create(v1.EventSchema, { actor, kind: { case: "cue", value: { tag, predicted } } });
  const events = [cue(1, 10, true), cue(1, 11, false), cue(2, 12, true), create(v1.EventSchema)];
  const played = [...cuesToPlay(events, new Set([1]))].map((it) => `${it.actor} ${it.cue.tag}`);
  assert.deepEqual(played, ["1 11", "2 12"]);
});

check(
  "pellets go where the service sends them",
  async ({ client }) => {
    const butts = box("butts", { center: { x: 900 }, size: { x: 10, y: 900, z: 900 } });
    const session = await client.open({
      ...HOSTED,
      seed: 77n,
      level: { shapes: [FLOOR, butts] },
      tuning: { text: "weapons: {rifle: {primary: {spread_deg: 5}}}" },
    });
    await session.tick(tick(0.25, { view: { case: "look", value: { x: 1 } } }));
    const { events } = await session.tick(tick(0.02, { presses: { fire: 1 } }));
    const shot = events.map(({ kind }) => kind).find((kind) => kind.case === "shotFired")?.value;
    const end = events.map(({ kind }) => kind).find((kind) => kind.case === "impact")?.value.point;
    assert.ok(shot?.origin && shot.direction && end);
    assert.equal(shot.spread, 5);
    const { right, up } = pelletOffset(77n, 1, shot.shotId, 0, shot.spread);
    const ahead = end.x - shot.origin.x;
    assert.ok(Math.abs((end.y - shot.origin.y) / ahead - right) < 5e-4);
    assert.ok(Math.abs((end.z - shot.origin.z) / ahead - shot.direction.z - up) < 5e-4);
  },
  { transports: ["grpc"] },
);
