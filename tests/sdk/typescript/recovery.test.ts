// Sessions that share connections, and what only a scripted service can show.

import assert from "node:assert/strict";
import { once } from "node:events";
import * as http2 from "node:http2";
import type { AddressInfo } from "node:net";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { type Client, connect, type Init, SessionClosed, v1 } from "@defilade/sdk";
import { WebSocket, WebSocketServer } from "ws";

const LARGEST_SNAPSHOT_BYTES = 256 << 20;
const FULL = { case: "refusal", value: { code: v1.RefusalCode.LIMIT, field: "open" } } as const;

/** Answers one message of a call. Undefined is silence. */
type Script = (method: string, request: Uint8Array) => Uint8Array | undefined;

interface Scripted {
  client: Client;
  /** How many connections are open. */
  connections(): number;
}

async function overGrpc(context: TestContext, script: Script): Promise<Scripted> {
  const sessions = new Set<http2.Http2Session>();
  const server = http2.createServer({ maxSessionMemory: 1024 });
  server.on("session", (session) => {
    sessions.add(session.on("close", () => sessions.delete(session)));
  });
  server.on("stream", (stream, headers) => {
    const method = headers[":path"]?.split("/")[2] ?? "";
    stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
    stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
    stream.on("end", () => stream.end()).on("error", () => {});
    onGrpcMessage(stream, (request) => {
      const reply = script(method, request);
      if (!reply) return;
      const header = Buffer.alloc(5);
      header.writeUInt32BE(reply.length, 1);
      stream.write(Buffer.concat([header, reply]));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const client = await connect({ endpoint: `127.0.0.1:${(server.address() as AddressInfo).port}` });
  context.after(() => client.close());
  return { client, connections: () => sessions.size };
}

/** Each message follows five bytes, of which the last four are its length. */
function onGrpcMessage(stream: http2.Http2Stream, listener: (message: Uint8Array) => void): void {
  let chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    while (bytes >= 5) {
      const end = 5 + Buffer.concat(chunks.slice(0, 5), 5).readUInt32BE(1);
      if (bytes < end) return;
      const all = Buffer.concat(chunks);
      chunks = [all.subarray(end)];
      bytes -= end;
      listener(all.subarray(5, end));
    }
  });
}

async function overWebSocket(context: TestContext, script: Script): Promise<Scripted> {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: 1 << 30 });
  server.on("connection", (socket, { url }) => {
    socket.on("message", (request: Buffer, isBinary) => {
      if (!isBinary) return socket.close(1000);
      const reply = script(url?.split("/")[2] ?? "", request);
      if (reply) socket.send(reply);
    });
  });
  await once(server, "listening");
  context.after(() => server.close());
  const endpoint = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = await connect({ endpoint, WebSocket });
  context.after(() => client.close());
  return { client, connections: () => server.clients.size };
}

function playing(answer: (kind: v1.PlayRequest["kind"]) => Init<v1.PlayResponse> | undefined) {
  return (method: string, request: Uint8Array) => {
    if (method !== "Play") return new Uint8Array();
    const reply = answer(fromBinary(v1.PlayRequestSchema, request).kind);
    return reply && toBinary(v1.PlayResponseSchema, create(v1.PlayResponseSchema, reply));
  };
}

function closed(reason: v1.CloseReason): Init<v1.PlayResponse> {
  return { kind: { case: "closed", value: { reason } } };
}

async function until(context: TestContext, condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(2, undefined, { signal: context.signal });
}

for (const [transport, serve] of Object.entries({ grpc: overGrpc, websocket: overWebSocket })) {
  const check = (title: string, body: (context: TestContext) => Promise<void>) =>
    test(`${title}, over ${transport}`, { timeout: 120_000 }, body);

  check("a session keeps its old connection until it or the client ends", async (context) => {
    let opens = 0;
    const script = playing((kind) => {
      if (kind.case === "close") return closed(v1.CloseReason.HOST);
      if (kind.case === "tick") return { kind: { case: "result", value: { tick: 1n } } };
      return { kind: ++opens % 2 === 0 ? FULL : { case: "opened", value: {} } };
    });
    const { client, connections } = await serve(context, script);
    const open = () => client.open({}, { resume: false });
    const [first, second] = [await open(), await open(), await open()];
    await until(context, () => connections() === 3);
    assert.equal((await first.tick({})).result.tick, 1n);
    await first.close();
    await until(context, () => connections() === 2);
    assert.equal((await second.tick({})).result.tick, 1n);
    client.close();
    await until(context, () => connections() === 0);
  });

  check("an Open passes replicas that cannot take it", async (context) => {
    const heard: unknown[] = [];
    const script = playing((kind) => {
      const count = heard.push(kind.case);
      if (count % 8 === 0) return { kind: { case: "opened", value: {} } };
      return closed(count % 2 ? v1.CloseReason.SHUTDOWN : v1.CloseReason.UNAVAILABLE);
    });
    const { client } = await serve(context, script);
    await client.open({}, { resume: false });
    await client.open({});
    assert.deepEqual(heard, Array(16).fill("open"));
  });

  check("a loss is reported to a service that never answers", async (context) => {
    const closes: boolean[] = [];
    const opened = { case: "opened", value: {} } as const;
    const script = playing((kind) => {
      if (kind.case === "open") return { kind: opened, digest: 1n };
      if (kind.case === "tick") return closed(v1.CloseReason.SHUTDOWN);
      if (kind.case === "close") return void closes.push(kind.value.lost);
      return { kind: { case: "resumed", value: { last: opened, epoch: 2n } }, digest: 2n };
    });
    const session = await (await serve(context, script)).client.open({});
    await assert.rejects(session.tick({}), { reason: v1.CloseReason.SESSION_LOST });
    assert.deepEqual(closes, [true]);
  });

  check("the largest snapshot is received and sent", async (context) => {
    const play = playing((kind) => {
      const tick = BigInt(kind.case === "open" ? kind.value.snapshot.length : 0);
      return { kind: { case: "opened", value: { tick } } };
    });
    const { client } = await serve(context, (method, request) => {
      if (method !== "ExportSnapshot") return play(method, request);
      const schema = v1.ExportSnapshotResponseSchema;
      return toBinary(schema, create(schema, { snapshot: new Uint8Array(LARGEST_SNAPSHOT_BYTES) }));
    });
    const { snapshot } = await client.exportSnapshot("large");
    const session = await client.open({ snapshot }, { resume: false });
    assert.equal(session.opened.tick, BigInt(LARGEST_SNAPSHOT_BYTES));
  });
}

test("an expired session names the flag", () => {
  const text = "it expired, as its host was away for longer than the service's --keep-lost-session";
  assert.equal(new SessionClosed(v1.CloseReason.EXPIRED).message, `the session is closed: ${text}`);
});
