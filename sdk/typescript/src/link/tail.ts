import { create, fromBinary } from "@bufbuild/protobuf";
import * as v1 from "../generated/v1.js";

const DONE = 2 ** 32;
const BYTES_OF_AN_ENTRY = 200;

/** How far a session has come. */
export interface Position {
  tick: bigint;
  /** The round whose answers it waits for, or DONE. */
  round: number;
}

const BEFORE_THE_FIRST_REPLY: Position = { tick: -1n, round: DONE };

/** Undefined for a reply that leaves the session where it was. */
export function positionAfter({ kind }: v1.PlayResponse): Position | undefined {
  switch (kind.case) {
    case "opened":
    case "result":
      return { tick: kind.value.tick, round: DONE };
    case "probes":
      return { tick: kind.value.tick, round: kind.value.round };
    default:
      return undefined;
  }
}

export function isPast(one: Position, other: Position): boolean {
  return one.tick === other.tick ? one.round > other.round : one.tick > other.tick;
}

interface Sent {
  wire: Uint8Array;
  retunes: string[];
  ledTo: Position;
  bytes: number;
}

/** What a host has sent since the last durable tick. */
export class Tail {
  /** As of the latest reply. */
  digest = 0n;
  #start = BEFORE_THE_FIRST_REPLY;
  readonly #sent: Sent[] = [];
  #bytes = 0;

  get end(): Position {
    return this.#sent.at(-1)?.ledTo ?? this.#start;
  }

  /** The tick that the next message belongs to. */
  get nextTick(): bigint {
    const { tick, round } = this.end;
    return round === DONE ? tick + 1n : tick;
  }

  /** Keeps an encoded request, unless its reply says that it changed nothing. */
  push(wire: Uint8Array | undefined, reply: v1.PlayResponse): void {
    const ledTo = positionAfter(reply);
    if (!ledTo) return;
    this.digest = reply.digest;
    if (!wire) {
      this.#start = ledTo;
      return;
    }
    const { kind } = reply;
    const tunings = kind.case === "result" || kind.case === "probes" ? kind.value.retunes : [];
    const retunes = tunings.map(({ text }) => text);
    const bytes = retunes.reduce((sum, text) => sum + text.length, BYTES_OF_AN_ENTRY + wire.length);
    this.#sent.push({ wire, retunes, ledTo, bytes });
    this.#bytes += bytes;
  }

  /** Drops what is durable or does not fit, and tells whether there was any. */
  forget(durableTick: bigint, mostBytes: number): boolean {
    let count = 0;
    for (const { ledTo, bytes } of this.#sent) {
      if (ledTo.tick > durableTick && this.#bytes <= mostBytes) break;
      this.#bytes -= bytes;
      this.#start = ledTo;
      count++;
    }
    this.#sent.splice(0, count);
    return count > 0;
  }

  /** The messages that lead from `position` to the end, if it has them all. */
  since(position: Position): v1.PlayRequest[] | undefined {
    if (isPast(this.#start, position)) return undefined;
    return this.#sent.filter(({ ledTo }) => isPast(ledTo, position)).map(again);
  }
}

function again({ wire, retunes }: Sent): v1.PlayRequest {
  const request = fromBinary(v1.PlayRequestSchema, wire);
  if (request.kind.case !== "tick") return request;
  const value = { tick: request.kind.value, retunes: retunes.map((text) => ({ text })) };
  return create(v1.PlayRequestSchema, { kind: { case: "repeat", value } });
}
