// The TypeScript SDK's driver for the conformance suite, whose README has the protocol.

import { readSync, writeSync } from "node:fs";
import { type DescMessage, fromBinary, type MessageShape, toBinary } from "@bufbuild/protobuf";
import * as defilade from "@defilade/sdk";
import { WebSocket } from "ws";

const { v1 } = defilade;

// The probe callback cannot await, so input and output block.
const buffer = Buffer.alloc(1 << 16);
let unread = "";

function readLine(): string | undefined {
  while (!unread.includes("\n")) {
    const count = readSync(0, buffer);
    if (count === 0) return undefined;
    unread += buffer.toString("latin1", 0, count);
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}

function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

function encode<D extends DescMessage>(schema: D, message: MessageShape<D>): string {
  return Buffer.from(toBinary(schema, message)).toString("base64") || "-";
}

function decode(word = "-"): Uint8Array {
  return Buffer.from(word === "-" ? "" : word, "base64");
}

function askTheSuite(probe: defilade.v1.Probe): defilade.v1.Answer {
  writeLine(`probe ${encode(v1.ProbeSchema, probe)}`);
  return fromBinary(v1.AnswerSchema, decode(readLine()));
}

function describe(frame: defilade.Frame | undefined): string {
  if (!frame) return "none";
  return `${frame.isStale ? "stale" : "fresh"} ${encode(v1.TickResultSchema, frame.result)}`;
}

let client: defilade.Client;
let session: defilade.Session;
let watcher: defilade.Watcher;

async function obey([verb, first = "", second = ""]: string[]): Promise<string> {
  switch (verb) {
    case "connect":
      client = await defilade.connect({ WebSocket });
      return "ok";
    case "upload":
      return `ok ${(await client.uploadLevel(decode(first))).hash}`;
    case "open":
      session = await client.open(fromBinary(v1.OpenSchema, decode(first)), {
        answer: askTheSuite,
      });
      return `ok ${encode(v1.OpenedSchema, session.opened)}`;
    case "tick": {
      const deadlineMs = second === "-" ? undefined : Number(second);
      return describe(await session.tick(fromBinary(v1.TickSchema, decode(first)), { deadlineMs }));
    }
    case "submit":
      session.submit(fromBinary(v1.TickSchema, decode(first)));
      return "ok";
    case "poll":
      return describe(session.poll());
    case "permitted":
      return session.permitted(first, second) ? "ok yes" : "ok no";
    case "has_tag":
      return session.hasTag(first, second) ? "ok yes" : "ok no";
    case "watch": {
      const { sessionId, probes } = fromBinary(v1.WatchRequestSchema, decode(first));
      watcher = await client.watch(sessionId, { probes });
      return "ok";
    }
    case "next": {
      const { value } = await watcher.next();
      return value ? `ok ${encode(v1.WatchResponseSchema, value)}` : "error other it has ended";
    }
    case "close":
      return `ok ${(await session.close()) ?? 0}`;
    default:
      throw new Error(`unknown line: ${verb}`);
  }
}

function explain(error: unknown): string {
  if (error instanceof defilade.Refused) {
    return `error refused ${encode(v1.RefusalSchema, error.refusal)}`;
  }
  if (error instanceof defilade.SessionClosed) return `error closed ${error.reason}`;
  if (!(error instanceof defilade.DefiladeError)) throw error;
  return `error other ${error.message.replace(/\s+/g, " ")}`;
}

for (let line = readLine(); line !== undefined; line = readLine()) {
  const reply = await obey(line.split(" ")).catch(explain);
  // As between a game's frames, the event loop gets a turn to send and receive.
  await new Promise(setImmediate);
  writeLine(reply);
}
process.exit();
