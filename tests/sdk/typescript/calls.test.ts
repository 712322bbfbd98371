// Watching, and the calls that need no open session.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LinkLost, levelHash, Refused, StatusCode, v1 } from "@defilade/sdk";
import { check, HOSTED, tick } from "./fixtures.js";
import { BINARY, scratch } from "./server.js";

check("a session is inspected from outside until its block ends", async ({ client }) => {
  const id = "inspected";
  const inspect = async () => {
    await using _ = await client.open({ ...HOSTED, sessionId: id });
    assert.equal((await client.listSessions())[0]?.client?.name, "defilade-sdk-typescript");
    assert.equal((await client.getSession(id)).details[0]?.id, "hero");
    const permission = await client.checkPermission(id, "hero", "Action.Weapon.Fire");
    assert.equal(permission.result, v1.PermissionResult.PERMITTED);
    return await client.watch(id);
  };
  const watcher = await inspect();
  const kinds = [];
  for await (const { kind } of watcher) kinds.push(kind.case);
  assert.deepEqual(kinds, ["baseline", "closed"]);
  assert.equal(watcher.names.number(v1.NameTable.ACTORS, "hero"), 1);
  await assert.rejects(client.watch(id), Refused);
});

check(
  "a watcher ends when it is closed, and fails with its service",
  async ({ server, client }) => {
    const { id } = await client.open(HOSTED);
    const [closed, broken] = [await client.watch(id), await client.watch(id)];
    for (const watcher of [closed, broken]) await watcher.next();
    const waiting = closed.next();
    closed.close();
    assert.equal((await waiting).done, true);
    await server.kill();
    await assert.rejects(broken.next(), LinkLost);
    await assert.rejects(client.listSessions(), {
      name: "CallFailed",
      code: StatusCode.UNAVAILABLE,
    });
  },
);

check(
  "a slow watcher gets a gap and a new baseline",
  async ({ client }) => {
    const session = await client.open(HOSTED);
    const watcher = await client.watch(session.id);
    for (let count = 0; count < 300; count++) await session.tick({ dt: 0 });
    const kinds = [];
    for await (const { kind } of watcher) {
      kinds.push(kind.case);
      if (kind.case === "gap") assert.ok(kind.value.missedUpdates > 0n);
      if (kind.case === "baseline" && kinds.length > 1) await client.closeSession(session.id);
    }
    assert.deepEqual(kinds.slice(-4), ["update", "gap", "baseline", "closed"]);
  },
  { transports: ["websocket"] },
);

check(
  "a snapshot opens in the same state, and a recording replays",
  async ({ client, context }) => {
    const session = await client.open(HOSTED);
    await session.tick(tick(0.1, { move: { x: 1 } }));
    const file = join(scratch(context), "match");
    writeFileSync(file, await client.saveRecording(session.id));
    execFileSync(BINARY, ["replay", file]);
    const { snapshot, stateHash } = await client.exportSnapshot(session.id);
    const copy = await client.open({ snapshot });
    assert.deepEqual([await copy.close(), await session.close()], [stateHash, stateHash]);
  },
);

check(
  "a large level is stored, and one over the limit is refused",
  async ({ client }) => {
    const mesh = (lines: number) =>
      Buffer.from(`v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n${"# padding\n".repeat(lines)}`);
    const file = mesh(300_000);
    assert.equal(await client.getLevel(await levelHash(file)), undefined);
    assert.deepEqual(await client.uploadLevel(file), await client.getLevel(await levelHash(file)));
    await assert.rejects(client.uploadLevel(mesh(2_000_000)), { code: v1.RefusalCode.LIMIT });
  },
  { flags: ["--max-level-size=4MiB"] },
);

check("closing the client ends its calls", async ({ client }) => {
  const session = await client.open(HOSTED);
  const waiting = session.tick(tick());
  client.close();
  await assert.rejects(waiting, /the client is closed/);
  await assert.rejects(client.listSessions(), /the client is closed/);
});
