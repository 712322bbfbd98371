import type { DescMessage, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { EmptySchema } from "@bufbuild/protobuf/wkt";
import {
  BadConfiguration,
  CallFailed,
  ConnectFailed,
  DefiladeError,
  required,
  StatusCode,
} from "./errors.js";
import { DefiladeService } from "./generated/v1.js";
import { msUntil, sleep } from "./time.js";
import type { Call, Method, Transport } from "./transport/transport.js";

const RETRY_PAUSE_MS = 50;
const SHORTEST_ATTEMPT_MS = 1_000;

// Any answer will do, so this needs only the standard health check's name, and not its messages.
const HEALTH_CHECK = {
  ...DefiladeService.method.listSessions,
  parent: { ...DefiladeService, typeName: "grpc.health.v1.Health" },
  name: "Check",
  input: EmptySchema,
  output: EmptySchema,
};

export interface ConnectionOptions {
  /** Sent with every call. */
  token?: string | undefined;
  /** How long the first connection is retried. Default: 10 seconds. */
  retryForMs?: number | undefined;
}

/** A transport whose calls all carry the token, and all end when it is closed. */
export class Connection {
  readonly #token: string;
  readonly #running = new Set<AbortController>();
  #isClosed = false;

  private constructor(
    readonly transport: Transport,
    token: string,
  ) {
    if (!/^[ -~]*$/.test(token)) throw new BadConfiguration("a token must be printable ASCII");
    this.#token = token;
  }

  static async open(
    transport: Transport,
    { token = "", retryForMs = 10_000 }: ConnectionOptions,
  ): Promise<Connection> {
    const connection = new Connection(transport, token.trim());
    try {
      await connection.#waitUntilUp(performance.now() + retryForMs);
    } catch (error) {
      connection.close();
      throw error;
    }
    return connection;
  }

  /** The replies of a call. It starts with the first read, and `cancel` or leaving ends it. */
  async *stream<I extends DescMessage, O extends DescMessage>(
    method: Method<I, O>,
    requests: Call<I, O>["requests"],
    cancel = new AbortController(),
  ): AsyncGenerator<MessageShape<O>> {
    this.#mustBeOpen();
    this.#running.add(cancel);
    try {
      yield* this.transport.start({ method, requests, token: this.#token, signal: cancel.signal });
    } catch (error) {
      this.#mustBeOpen();
      throw error;
    } finally {
      this.#running.delete(cancel);
      cancel.abort();
    }
  }

  /** The reply of a call that has just one. */
  async call<I extends DescMessage, O extends DescMessage>(
    method: Method<I, O>,
    requests: Iterable<MessageInitShape<I>>,
    cancel?: AbortController,
  ): Promise<MessageShape<O>> {
    let last: MessageShape<O> | undefined;
    for await (const reply of this.stream(method, requests, cancel)) last = reply;
    return required(last, "a reply");
  }

  close(): void {
    this.#isClosed = true;
    for (const call of this.#running) call.abort();
    this.transport.close?.();
  }

  #mustBeOpen(): void {
    if (this.#isClosed) throw new DefiladeError("the client is closed");
  }

  async #waitUntilUp(until: number): Promise<void> {
    for (;;) {
      const silence = await this.#knock(Math.max(msUntil(until), SHORTEST_ATTEMPT_MS));
      if (silence === undefined) return;
      if (msUntil(until) === 0) {
        throw new ConnectFailed(`cannot connect to ${this.transport.endpoint}: ${silence}`);
      }
      await sleep(RETRY_PAUSE_MS);
    }
  }

  /** Gives the reason if nothing answers. A denial is an answer, which the first call repeats. */
  async #knock(mostMs: number): Promise<string | undefined> {
    const cancel = new AbortController();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.transport.retireChannel?.(cancel.signal);
      cancel.abort();
    }, mostMs);
    try {
      await this.call(HEALTH_CHECK, [{}], cancel);
    } catch (error) {
      if (isLate) return "it does not answer";
      if (error instanceof BadConfiguration) throw error;
      const isSilent = error instanceof CallFailed && error.code === StatusCode.UNAVAILABLE;
      if (isSilent) return error.details;
    } finally {
      clearTimeout(timer);
    }
    return undefined;
  }
}
