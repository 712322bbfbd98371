import type { Connection } from "./connection.js";
import { LinkLost, ofStream } from "./errors.js";
import { withOwnGaps } from "./gaps.js";
import * as v1 from "./generated/v1.js";
import type { Init } from "./messages.js";
import { Names } from "./names.js";

/**
 * Iterates over a baseline, then updates, and last `closed`. One that reads too slowly gets a gap
 * and a new baseline. Leaving the loop stops it.
 */
export class Watcher implements AsyncIterableIterator<v1.WatchResponse>, Disposable {
  /** The name tables, as of the latest message. */
  readonly names = new Names();
  readonly #messages: AsyncIterator<v1.WatchResponse>;
  #cancel = new AbortController();
  #baseline: v1.WatchResponse | undefined;
  #isOver = false;

  private constructor(connection: Connection, request: Init<v1.WatchRequest>) {
    const watch = () => {
      this.#cancel.abort();
      this.#cancel = new AbortController();
      return connection.stream(v1.DefiladeService.method.watch, [request], this.#cancel);
    };
    this.#messages = connection.transport.hasFlowControl ? watch() : withOwnGaps(watch);
  }

  /** Use `Client.watch`. */
  static async start(connection: Connection, request: Init<v1.WatchRequest>): Promise<Watcher> {
    const watcher = new Watcher(connection, request);
    // Reading it now makes a refusal come from `Client.watch`.
    watcher.#baseline = await watcher.#read();
    return watcher;
  }

  async next(): Promise<IteratorResult<v1.WatchResponse, undefined>> {
    const baseline = this.#baseline;
    this.#baseline = undefined;
    const value = baseline ?? (await this.#read());
    if (!value) return { done: true, value: undefined };
    const { kind } = value;
    if (kind.case === "baseline" || kind.case === "update") this.names.learn(kind.value.names);
    if (kind.case === "closed") this.close();
    return { done: false, value };
  }

  async return(): Promise<IteratorResult<v1.WatchResponse, undefined>> {
    this.close();
    return { done: true, value: undefined };
  }

  /** Stops watching. A loop that waits for the next message ends. */
  close(): void {
    this.#isOver = true;
    this.#baseline = undefined;
    this.#cancel.abort();
    void this.#messages.return?.().catch(() => {});
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  async #read(): Promise<v1.WatchResponse | undefined> {
    try {
      while (!this.#isOver) {
        const { done, value } = await this.#messages.next();
        if (done) throw new LinkLost("the stream ended");
        // A newer service may send kinds that this client does not know.
        if (value.kind.case && !this.#isOver) return value;
      }
    } catch (error) {
      if (!this.#isOver) throw ofStream(error);
    }
    return undefined;
  }
}
