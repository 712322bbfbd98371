import { readFileSync } from "node:fs";
import * as net from "node:net";
import * as tls from "node:tls";
import type { DescMessage, DescMethodStreaming, MessageShape } from "@bufbuild/protobuf";
import { ConnectError, type Transport as ConnectTransport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { BadConfiguration, CallFailed, ofStatus, StatusCode } from "../errors.js";
import { type Call, PATIENCE_MS, type Transport } from "./transport.js";

const TCP_ENDPOINT = /^(?:(https?):\/\/)?((?:[\w.-]+|\[[\da-fA-F:.]+\])(?::\d+)?)\/*$/;
const PING_INTERVAL_MS = 2_000;
const MOST_SESSION_MEMORY_MB = 2 ** 20;

/**
 * gRPC over HTTP/2. Each call uses the newest channel, and an older one is closed after its last
 * call. A TCP balancer chooses a replica for each connection, so only a new one can reach another.
 */
export class GrpcTransport implements Transport {
  readonly sendsPings = true;
  readonly hasFlowControl = true;
  readonly #route: Route;
  readonly #channelOfCall = new WeakMap<AbortSignal, Channel>();
  #newest: Channel | undefined;

  constructor(
    readonly endpoint: string,
    caFile: string | undefined,
  ) {
    this.#route = routeTo(endpoint, caFile);
  }

  async *start<I extends DescMessage, O extends DescMessage>(
    call: Call<I, O>,
  ): AsyncGenerator<MessageShape<O>> {
    // On the wire, a unary call is a stream of one message each way.
    const method = call.method as DescMethodStreaming<I, O>;
    const headers = call.token ? { authorization: `Bearer ${call.token}` } : undefined;
    const requests = (async function* () {
      yield* call.requests;
    })();
    const { grpc } = this.#channelFor(call.signal);
    try {
      yield* (await grpc.stream(method, call.signal, undefined, headers, requests)).message;
    } catch (reason) {
      const { code, rawMessage, metadata } = ConnectError.from(reason);
      const error = metadata.has("grpc-status")
        ? ofStatus(code, rawMessage, metadata.get("defilade-refusal-bin"))
        : new CallFailed(StatusCode.UNAVAILABLE, rawMessage);
      const isUnavailable = error instanceof CallFailed && error.code === StatusCode.UNAVAILABLE;
      if (isUnavailable && !call.signal.aborted) this.retireChannel(call.signal);
      throw error;
    }
  }

  /** Sessions that fail together all retire the same channel, and so share the next. */
  retireChannel(call: AbortSignal): void {
    if (this.#channelOfCall.get(call) === this.#newest) this.#retireNewest();
  }

  /** The calls have been cancelled, which has closed the older channels. */
  close(): void {
    this.#retireNewest();
  }

  #channelFor(call: AbortSignal): Channel {
    call.throwIfAborted();
    this.#newest ??= new Channel(this.#route);
    this.#newest.keepOpenUntil(call);
    this.#channelOfCall.set(call, this.#newest);
    return this.#newest;
  }

  #retireNewest(): void {
    this.#newest?.closeWhenUnused();
    this.#newest = undefined;
  }
}

/** One HTTP/2 connection, which is made again when a call finds it broken. */
class Channel {
  readonly grpc: ConnectTransport;
  readonly #sessions: Http2SessionManager;
  #calls = 0;
  #isRetired = false;

  constructor({ baseUrl, dial }: Route) {
    this.#sessions = new Sessions(
      baseUrl,
      { pingIntervalMs: PING_INTERVAL_MS, pingTimeoutMs: PATIENCE_MS - PING_INTERVAL_MS },
      {
        createConnection: () => {
          // The manager would connect again if it was closed while it waited for a ping.
          if (this.#isClosed) throw new Error("the channel is closed");
          return limitHandshake(dial());
        },
        // Node refuses streams while more than 10 MB wait to be sent, and a snapshot can be larger.
        maxSessionMemory: MOST_SESSION_MEMORY_MB,
      },
    );
    this.grpc = createGrpcTransport({ baseUrl, sessionManager: this.#sessions });
  }

  get #isClosed(): boolean {
    return this.#isRetired && this.#calls === 0;
  }

  keepOpenUntil(call: AbortSignal): void {
    this.#calls++;
    call.addEventListener("abort", () => {
      this.#calls--;
      this.#closeIfUnused();
    });
  }

  closeWhenUnused(): void {
    this.#isRetired = true;
    this.#closeIfUnused();
  }

  #closeIfUnused(): void {
    // Without a reason, a request that still waits for the connection could loop for ever.
    if (this.#isClosed) this.#sessions.abort(new Error("the channel is closed"));
  }
}

/**
 * The manager stops listening to a connection that it replaces. If that one's error comes later,
 * as after an unanswered ping, Node would end the process. Its calls have had the error already.
 */
class Sessions extends Http2SessionManager {
  override async request(...parts: Parameters<Http2SessionManager["request"]>) {
    const stream = await super.request(...parts);
    stream.session?.off("error", ignore).on("error", ignore);
    return stream;
  }
}

function ignore(): void {}

interface Route {
  baseUrl: string;
  dial(): net.Socket;
}

function routeTo(endpoint: string, caFile: string | undefined): Route {
  const path = /^unix:(.+)/.exec(endpoint)?.[1];
  if (path) return { baseUrl: "http://localhost", dial: () => net.connect({ path }) };
  const [, scheme = "http", authority = ""] = TCP_ENDPOINT.exec(endpoint) ?? [];
  const baseUrl = `${scheme}://${authority}`;
  if (!URL.canParse(baseUrl)) {
    throw new BadConfiguration(
      `\`${endpoint}\` is not an endpoint: write \`http://HOST:PORT\`, \`https://HOST:PORT\`, ` +
        "`HOST:PORT`, `unix:PATH` or `ws://HOST:PORT`",
    );
  }
  const url = new URL(baseUrl);
  const host = url.hostname.replace(/[[\]]/g, "");
  const port = Number(url.port || (scheme === "https" ? 443 : 80));
  if (scheme === "http") return { baseUrl, dial: () => net.connect({ host, port }) };
  const ca = caFile ? readCertificates(caFile) : undefined;
  const servername = net.isIP(host) ? undefined : host;
  const options = { host, port, ca, servername, ALPNProtocols: ["h2"] };
  return { baseUrl, dial: () => tls.connect(options) };
}

function readCertificates(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    const why = (cause as NodeJS.ErrnoException).code;
    throw new BadConfiguration(`cannot read ${file}: ${why}`, { cause });
  }
}

/** Pings begin only after the handshake, so they cannot end one that hangs. */
function limitHandshake(socket: net.Socket): net.Socket {
  const timer = setTimeout(() => socket.destroy(new Error("the handshake hangs")), PATIENCE_MS);
  const stop = () => clearTimeout(timer);
  const connected = socket instanceof tls.TLSSocket ? "secureConnect" : "connect";
  return socket.once(connected, stop).once("close", stop);
}
