import { create } from "@bufbuild/protobuf";
import * as v1 from "./generated/v1.js";
import { Queue } from "./queue.js";

const MOST_UNREAD_MESSAGES = 256;

/**
 * A WebSocket takes in all that comes, so the service never sees a slow reader. This drops updates
 * in its place, and watches again for the baseline.
 */
export async function* withOwnGaps(
  watch: () => AsyncIterable<v1.WatchResponse>,
): AsyncGenerator<v1.WatchResponse> {
  for (;;) {
    const backlog = new Backlog(watch());
    yield* backlog.unread;
    const { missedUpdates } = backlog;
    if (missedUpdates > 0n) {
      yield create(v1.WatchResponseSchema, { kind: { case: "gap", value: { missedUpdates } } });
    }
    if (backlog.closed) yield backlog.closed;
    if (backlog.closed || missedUpdates === 0n) return;
  }
}

/** Reads a call to its end. It keeps the messages up to the first that does not fit. */
class Backlog {
  readonly unread = new Queue<v1.WatchResponse>();
  missedUpdates = 0n;
  closed: v1.WatchResponse | undefined;

  constructor(messages: AsyncIterable<v1.WatchResponse>) {
    this.#fill(messages).then(
      () => this.unread.end(),
      (error) => this.unread.end(error),
    );
  }

  async #fill(messages: AsyncIterable<v1.WatchResponse>): Promise<void> {
    for await (const message of messages) {
      if (message.kind.case === "closed") {
        this.closed = message;
        return;
      }
      if (this.missedUpdates === 0n && this.unread.length < MOST_UNREAD_MESSAGES) {
        this.unread.push(message);
      } else {
        this.missedUpdates++;
        this.unread.end();
      }
    }
  }
}
