import type { Connection } from "../connection.js";
import { LinkLost, ofStream } from "../errors.js";
import * as v1 from "../generated/v1.js";
import { Queue } from "../queue.js";
import { LastOutputs } from "./changes.js";

// Patience runs while a snapshot is still being sent, so it allows for a link as slow as this.
const SLOWEST_BYTES_PER_MS = 1_000;

/** Both directions of one Play stream. */
export class Stream {
  /** `take` throws why the stream ended, once all its replies are taken. */
  readonly replies = new Queue<v1.PlayResponse>();
  ranOutOfPatience = false;
  readonly #requests = new Queue<v1.PlayRequest>();
  readonly #cancel = new AbortController();
  readonly #connection: Connection;
  readonly #patienceMs: number | undefined;
  #sendingMs: number;
  #repliesOwed = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** With `patienceMs`, a reply that takes longer counts as a lost link. */
  constructor(connection: Connection, first: v1.PlayRequest, patienceMs: number | undefined) {
    this.#connection = connection;
    this.#patienceMs = patienceMs;
    this.#sendingMs = snapshotBytesIn(first) / SLOWEST_BYTES_PER_MS;
    this.send(askingForChangesOnly(first));
    void this.#read(
      connection.stream(v1.DefiladeService.method.play, this.#requests, this.#cancel),
    );
  }

  send(request: v1.PlayRequest): void {
    this.#requests.push(request);
    if (++this.#repliesOwed === 1) this.#restartTimer();
  }

  /** Ends the stream once what was sent has gone out. */
  finish(): void {
    this.#requests.end();
  }

  cancel(): void {
    this.#cancel.abort();
  }

  /** Makes the client's later calls use a newer connection than this stream's. */
  retireChannel(): void {
    this.#connection.transport.retireChannel?.(this.#cancel.signal);
  }

  async #read(replies: AsyncIterable<v1.PlayResponse>): Promise<void> {
    const lastOutputs = new LastOutputs();
    try {
      for await (const reply of replies) {
        if (reply.kind.case === "result") lastOutputs.fillInUnchanged(reply.kind.value);
        this.#repliesOwed--;
        this.#sendingMs = 0;
        this.#restartTimer();
        this.replies.push(reply);
      }
      this.replies.end(new LinkLost("the stream ended"));
    } catch (error) {
      this.replies.end(ofStream(error));
    }
    this.finish();
    this.#restartTimer();
  }

  #restartTimer(): void {
    clearTimeout(this.#timer);
    if (!this.#patienceMs || this.#repliesOwed <= 0 || this.#cancel.signal.aborted) return;
    this.#timer = setTimeout(() => {
      this.ranOutOfPatience = true;
      this.replies.end(new LinkLost("the service does not answer"));
      this.cancel();
    }, this.#patienceMs + this.#sendingMs);
  }
}

function askingForChangesOnly(first: v1.PlayRequest): v1.PlayRequest {
  const { kind } = first;
  switch (kind.case) {
    case "open":
      return { ...first, kind: { ...kind, value: { ...kind.value, changesOnly: true } } };
    case "resume":
      return { ...first, kind: { ...kind, value: { ...kind.value, changesOnly: true } } };
    default:
      return first;
  }
}

function snapshotBytesIn({ kind }: v1.PlayRequest): number {
  if (kind.case === "resume") return kind.value.open?.snapshot.length ?? 0;
  return kind.case === "open" ? kind.value.snapshot.length : 0;
}
